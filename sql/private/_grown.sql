-- Which words can be grown, by how many chains, and which of those comes first alphabetically?
-- Each step keeps one row a word, so chains are counted without being listed.
CREATE MACRO _grown(dict, start_length, start_word, grow, targets) AS TABLE
WITH RECURSIVE
_noted AS (FROM _notes_of(dict)),
-- The join matches nothing. It tells the planner, which takes the steps for one row, that they are
-- many: else it hashes them all again at each iteration.
_step_rows AS MATERIALIZED (
    SELECT s.* FROM _steps(dict, start_length, start_word, grow, targets) s
    LEFT JOIN range(1000) r ON r.range = -strlen(s.word)
),
_grown(word, family, chain, chain_count) AS (
    SELECT word, family, word, 1::HUGEINT FROM _step_rows WHERE parent = ''
    UNION ALL
    SELECT s.word, s.family, min(g.chain) || ' > ' || s.word, _sum_of_counts(g.chain_count)
    FROM (
        SELECT family, min(chain) AS chain, _sum_of_counts(chain_count) AS chain_count
        FROM _grown GROUP BY family
    ) g JOIN _step_rows s ON s.parent = g.family
    GROUP BY s.word, s.family
)
SELECT word, length(word) AS length, chain, chain_count, _spelling(word, n.spellings) AS spelling
FROM _grown LEFT JOIN _noted n USING (word);
