-- Which words have spellings of their own?
CREATE VIEW _respelt AS
SELECT dictionary_id, word, spellings FROM _notes WHERE spellings IS NOT NULL;
