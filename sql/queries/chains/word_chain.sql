-- How is this word grown?
FROM _grown($dict, $start_length, $start_word, $grow, $word) WHERE word = $word;
