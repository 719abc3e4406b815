-- Which words did this dictionary's file spell otherwise, and how?
SELECT word, _spelling(word, spellings) FROM _notes_of($dict) WHERE spellings IS NOT NULL;
