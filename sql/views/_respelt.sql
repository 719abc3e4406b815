-- Which words have spellings of their own?
CREATE OR REPLACE VIEW _respelt AS
SELECT dictionary_id, word, spellings FROM _notes WHERE spellings IS NOT NULL;
