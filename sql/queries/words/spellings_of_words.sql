-- Which of these words, or of all for NULL, do people spell otherwise, and how?
SELECT word, _spelling(word, spellings) AS spelling
FROM _words_of($dict) LEFT JOIN _notes_of($dict) USING (word)
WHERE spelling <> word AND ($words IS NULL OR word IN (SELECT unnest(string_split($words, ' '))));
