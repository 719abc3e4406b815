-- What is a shortest ladder from this word?
FROM word_ladders($dict, $start, end_word := $end, add_drop := $add_drop);
