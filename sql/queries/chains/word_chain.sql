-- How is this word grown?
SELECT * REPLACE (_countable(chain_count, 'chains') AS chain_count)
FROM _grown($dict, $start_length, $start_word, $grow, [$word]) WHERE word = $word;
