-- Which words of at least this length can be grown?
FROM word_chains($dict, start_length := $start_length, start_word := $start_word, grow := $grow)
WHERE length >= $min_length ORDER BY length DESC, word;
