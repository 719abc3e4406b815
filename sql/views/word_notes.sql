-- What did a dictionary's file say about its words?
CREATE VIEW word_notes AS
SELECT n.dictionary, t.word, t.definition, t.frequency, t.spellings
FROM _named n JOIN _notes t USING (dictionary_id);
