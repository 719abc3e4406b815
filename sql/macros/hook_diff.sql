-- Of the words in both dictionaries, which take a hook in only one?
CREATE MACRO hook_diff(a, b) AS TABLE
WITH
_in_a AS NOT MATERIALIZED (FROM _words_of(a)),
_noted AS (FROM _notes_of(a)),
_changed AS MATERIALIZED (FROM dictionary_diff(a, b)),
_hook_rows AS (
    SELECT substr(word, 2) AS word, 'front' AS side, left(word, 1) AS letter, only_in FROM _changed
    UNION ALL
    SELECT left(word, -1), 'back', right(word, 1), only_in FROM _changed
)
SELECT h.word, h.side, h.letter, h.only_in, _spelling(h.word, n.spellings) AS spelling
FROM _hook_rows h JOIN _in_a USING (word)
LEFT JOIN _changed c USING (word) LEFT JOIN _noted n USING (word)
WHERE c.word IS NULL
ORDER BY h.word, h.side DESC, h.letter;
