-- Which words does each dictionary have?
CREATE VIEW words AS
SELECT n.dictionary, w.word, _spelling(w.word, r.spellings) AS spelling
FROM _named n JOIN _words w USING (edition_id) LEFT JOIN _respelt r USING (dictionary_id, word);
