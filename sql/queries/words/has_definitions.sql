-- Has this dictionary any definitions?
SELECT count(definition) > 0 FROM _notes_of($dict);
