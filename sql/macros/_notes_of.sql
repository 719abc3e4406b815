-- Which definitions, frequencies and original spellings does this dictionary have?
CREATE OR REPLACE MACRO _notes_of(dict) AS TABLE
SELECT t.word, t.definition, t.frequency, t.spellings
FROM _notes t
WHERE t.dictionary_id = (SELECT d.dictionary_id FROM _dictionary(dict) d);
