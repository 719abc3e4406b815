-- Which words can be grown a letter at a time, by how many chains, and which of those comes first
-- alphabetically?
--
-- A word can be grown if it is a starting word, or if a step leads to it from a word that can be
-- grown. Each round keeps one row a word, so chains are counted without being listed.
--
-- A step comes from a `family`, which is one word, or all its anagrams if letters may be
-- rearranged. `_toward` is private: a list of words, to whose chains the work is limited.
CREATE MACRO word_chains(
    dict, start_length := 2, start_word := NULL, grow := 'ends', _toward := NULL
) AS TABLE
FROM (
    WITH RECURSIVE
    _step AS (FROM _chain_steps(dict, start_length, start_word, grow, _toward)),
    _grown(word, family, chain, chain_count) AS (
        -- A starting word has one chain: itself.
        SELECT word, family, word, 1::HUGEINT FROM _step WHERE parent = ''
        UNION ALL
        -- A word one letter longer has the chains of all its parents.
        SELECT s.word, s.family, min(p.chain) || ' > ' || s.word, _sum_of_counts(p.chain_count)
        FROM (
            SELECT family, min(chain) AS chain, _sum_of_counts(chain_count) AS chain_count
            FROM _grown GROUP BY family
        ) p
        JOIN _step s ON s.parent = p.family
        GROUP BY s.word, s.family
    ),
    _noted AS (FROM _notes_of(dict))
    SELECT word, chain, chain_count, _spelling(word, n.spellings) AS spelling
    FROM _grown LEFT JOIN _noted n USING (word)
)
-- Checked out here, a count that overflowed fails only the queries that read it.
SELECT word, length(word) AS length, chain, _countable(chain_count, 'chains') AS chain_count, spelling
ORDER BY length DESC, word;
