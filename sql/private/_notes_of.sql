-- Which definitions, frequencies and original spellings does this dictionary have?
CREATE MACRO _notes_of(dict) AS TABLE
SELECT t.word, t.definition, t.frequency, t.spellings
FROM (SELECT dictionary_id AS _id FROM _dictionary(dict)) JOIN _notes t ON t.dictionary_id = _id;
