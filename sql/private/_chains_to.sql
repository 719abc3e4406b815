-- The rows of all_chains. It walks back from the words, through growable ones only, so no step is
-- wasted.
CREATE MACRO _chains_to(dict, words, start_length, start_word, grow) AS TABLE
WITH RECURSIVE
_noted AS (FROM _notes_of(dict)),
_asked AS (SELECT DISTINCT unnest(words) AS _word),
_step_rows AS MATERIALIZED (FROM _steps(dict, start_length, start_word, grow, words)),
_growable(family) AS (
    SELECT family FROM _step_rows WHERE parent = ''
    UNION
    SELECT s.family FROM _growable g JOIN _step_rows s ON s.parent = g.family
),
_useful AS MATERIALIZED (FROM _step_rows WHERE parent = '' OR parent IN (FROM _growable)),
_walked(word, parent, chain) AS (
    SELECT word, parent, word FROM _useful JOIN _asked ON word = _word
    UNION ALL
    SELECT w.word, s.parent, s.word || ' > ' || w.chain
    FROM _walked w JOIN _useful s ON s.family = w.parent
)
SELECT word, length(word) AS length, chain, _spelling(word, n.spellings) AS spelling
FROM _walked LEFT JOIN _noted n USING (word)
WHERE parent = '';
