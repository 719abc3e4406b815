-- Adds a dictionary to those lists.
INSERT INTO parts SELECT $place, $role, * FROM dictionary_entries($dict);
