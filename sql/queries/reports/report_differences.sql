-- Which are the shortest words that only one of two dictionaries has, up to a limit for each?
SELECT word, only_in FROM dictionary_diff($a, $b)
QUALIFY row_number() OVER (PARTITION BY only_in ORDER BY length(word), word) <= $limit;
