-- Which are the longest words that can be grown?
CREATE MACRO longest_chains(
    dict, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
SELECT * REPLACE (_countable(chain_count, 'chains') AS chain_count)
FROM _grown(dict, start_length, start_word, grow, NULL)
QUALIFY length = max(length) OVER ()
ORDER BY word;
