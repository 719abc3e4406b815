-- Which ladders from this word does only one of two dictionaries allow?
FROM ladder_diff($a, $b, $start, end_word := $end, add_drop := $add_drop);
