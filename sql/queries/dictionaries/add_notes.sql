-- Adds notes, given as a JSON array of [word, definition, frequency, spellings].
INSERT INTO _notes
SELECT $dictionary_id, note[1], note[2], note[3]::DOUBLE, note[4]
FROM (SELECT unnest(from_json($notes, '[["VARCHAR"]]')) AS note);
