-- Adds a file's words and notes to those lists.
INSERT INTO parts (place, role, word, definition, frequency, spellings)
SELECT $place, $role, word, note[2], note[3]::DOUBLE, note[4]
FROM (SELECT unnest(string_split($lines, chr(10))) AS word)
LEFT JOIN (SELECT unnest(from_json($notes, '[["VARCHAR"]]')) AS note) ON note[1] = word;
