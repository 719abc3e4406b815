-- Which words are in only one of two dictionaries?
SELECT word, only_in FROM dictionary_diff($a, $b);
