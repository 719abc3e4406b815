-- How many words of each length can be grown, and by how many chains?
CREATE MACRO chains_by_length(
    dict, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
SELECT length, count(*) AS word_count, _countable(_sum_of_counts(chain_count), 'chains') AS chain_count
FROM word_chains(dict, start_length := start_length, start_word := start_word, grow := grow)
GROUP BY length
ORDER BY length;
