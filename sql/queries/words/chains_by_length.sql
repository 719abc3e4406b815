-- How many words of each length can be grown?
FROM chains_by_length($dict, start_length := $start_length, start_word := $start_word, grow := $grow);
