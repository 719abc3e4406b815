-- What are this dictionary's words, with all that is known about them?
CREATE MACRO dictionary_entries(dict) AS TABLE
WITH _noted AS (FROM _notes_of(dict))
SELECT w.word, t.definition, t.frequency, t.spellings
FROM _words_of(dict) w LEFT JOIN _noted t USING (word)
ORDER BY w.word;
