-- Which words does each dictionary have?
CREATE OR REPLACE VIEW words AS
SELECT n.dictionary, w.word
FROM _named n JOIN _words w USING (edition_id);
