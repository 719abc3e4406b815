-- Which words can be grown a letter at a time, and by which chain?
CREATE MACRO word_chains(
    dict, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
SELECT * REPLACE (_countable(chain_count, 'chains') AS chain_count)
FROM _grown(dict, start_length, start_word, grow, NULL)
ORDER BY length DESC, word;
