-- For each word that grows in `dict`, which chain has the fewest words that `other` lacks?
CREATE MACRO _chains_lacking(dict, other, start_length, start_word, grow) AS TABLE
WITH RECURSIVE
_noted AS (FROM _notes_of(dict)),
_theirs AS NOT MATERIALIZED (FROM _words_of(other)),
_step_rows AS MATERIALIZED (
    SELECT s.parent, s.word, s.family, o.word IS NULL AS is_lacking
    FROM _steps(dict, start_length, start_word, grow, NULL) s
    LEFT JOIN _theirs o USING (word)
),
_grown(word, family, path) AS (
    SELECT word, family, _path_from(word, is_lacking) FROM _step_rows WHERE parent = ''
    UNION ALL
    SELECT s.word, s.family, _path_to(min(g.path), s.word, s.is_lacking)
    FROM (SELECT family, min(path) AS path FROM _grown GROUP BY family) g
    JOIN _step_rows s ON s.parent = g.family
    GROUP BY s.word, s.family, s.is_lacking
)
SELECT
    word, length(word) AS length, path.words AS chain, path.missing AS missing_links,
    _spelling(word, n.spellings) AS spelling
FROM _grown LEFT JOIN _noted n USING (word);
