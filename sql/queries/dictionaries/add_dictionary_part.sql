-- Adds a dictionary to those lists.
INSERT INTO parts (place, role, word, definition, frequency, spellings)
SELECT $place, $role, word, definition, frequency, spellings FROM dictionary_entries($dict);
