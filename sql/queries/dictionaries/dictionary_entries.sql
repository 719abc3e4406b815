-- What are this dictionary's words and notes?
FROM dictionary_entries($dict);
