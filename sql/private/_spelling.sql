-- How do people spell this word? `spellings` are those of its notes, or NULL. Of several, the word
-- itself comes first. Greek words are stored with σ for ς, and older notes have it too.
CREATE MACRO _spelling(word, spellings) AS
CASE
    WHEN spellings IS NULL OR list_contains(string_split(spellings, ', '), word)
    THEN _final_sigma(word)
    ELSE _final_sigma(split_part(spellings, ', ', 1))
END;
