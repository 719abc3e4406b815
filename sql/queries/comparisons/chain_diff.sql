-- Which words can be grown in only one of two dictionaries?
FROM chain_diff($a, $b, start_length := $start_length, start_word := $start_word, grow := $grow);
