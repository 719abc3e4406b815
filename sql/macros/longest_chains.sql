-- Which are the longest words that can be grown?
CREATE MACRO longest_chains(
    dict, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
FROM word_chains(dict, start_length := start_length, start_word := start_word, grow := grow)
QUALIFY length = max(length) OVER ()
ORDER BY word;
