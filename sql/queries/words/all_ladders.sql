-- What is every shortest ladder between these words?
FROM all_ladders($dict, $start, $end, add_drop := $add_drop);
