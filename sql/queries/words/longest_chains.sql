-- Which are the longest words that can be grown?
FROM longest_chains($dict, start_length := $start_length, start_word := $start_word, grow := $grow);
