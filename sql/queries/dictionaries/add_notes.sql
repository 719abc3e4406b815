-- Adds notes, given as a JSON array of [word, definition, frequency, spellings].
INSERT INTO _notes (dictionary_id, word, definition, frequency, spellings)
SELECT $dictionary_id, note[1], note[2], note[3]::DOUBLE, note[4]
FROM (SELECT unnest(from_json($notes, '[["VARCHAR"]]')) AS note);
