-- Drops the notes of dictionaries that are gone.
DELETE FROM _notes WHERE dictionary_id NOT IN (SELECT dictionary_id FROM _dictionaries);
