-- Which words can be grown, by how many chains, and which of those comes first alphabetically?
-- Each step keeps one row a word, so chains are counted without being listed.
CREATE OR REPLACE MACRO _grown(dict, start_length, start_word, grow, toward) AS TABLE
WITH RECURSIVE
links AS MATERIALIZED (FROM _links(dict, grow, toward)),
grown(word, chain, chain_count) AS (
    SELECT word, word, 1::HUGEINT FROM _seeds(dict, start_length, start_word)
    UNION ALL
    SELECT l.word, min(g.chain) || ' > ' || l.word, sum(g.chain_count)
    FROM grown g JOIN links l ON l.parent = g.word
    GROUP BY l.word
)
SELECT word, length(word) AS length, chain, chain_count FROM grown;
