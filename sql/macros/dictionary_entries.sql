-- What are this dictionary's words, with all that is known about them?
CREATE OR REPLACE MACRO dictionary_entries(dict) AS TABLE
SELECT w.word, t.definition, t.frequency, t.spellings
FROM _words_of(dict) w LEFT JOIN _notes_of(dict) t USING (word)
ORDER BY w.word;
