-- Which words are in only one of two dictionaries, and how are they spelt?
FROM dictionary_diff($a, $b);
