-- Which words can be grown, by how many chains, and which of those comes first alphabetically?
-- Each step keeps one row a word, so chains are counted without being listed.
CREATE OR REPLACE MACRO _grown(dict, start_length, start_word, grow, targets) AS TABLE
WITH RECURSIVE
steps AS MATERIALIZED (FROM _steps(dict, start_length, start_word, grow, targets)),
grown(word, chain, chain_count) AS (
    SELECT word, word, 1::HUGEINT FROM steps WHERE parent = ''
    UNION ALL
    SELECT s.word, min(g.chain) || ' > ' || s.word, _sum_of_counts(g.chain_count)
    FROM grown g JOIN steps s ON s.parent = g.word
    GROUP BY s.word
)
SELECT word, length(word) AS length, chain, chain_count FROM grown;
