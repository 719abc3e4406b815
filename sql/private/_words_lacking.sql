-- Which words has `dict` that `other` lacks?
CREATE MACRO _words_lacking(dict, other) AS TABLE
WITH _theirs AS (FROM _words_of(other)), _noted AS (FROM _notes_of(dict))
SELECT word, _spelling(word, n.spellings) AS spelling
FROM _words_of(dict) LEFT JOIN _theirs o USING (word) LEFT JOIN _noted n USING (word)
WHERE o.word IS NULL;
