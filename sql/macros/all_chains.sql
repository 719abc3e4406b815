-- What is every chain of each word in this list? It walks back from them, through growable
-- words only, so no step is wasted.
CREATE OR REPLACE MACRO all_chains(
    dict, targets, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
WITH RECURSIVE
steps AS MATERIALIZED (
    FROM _steps(
        dict, start_length, start_word, grow,
        CASE WHEN len(targets) <= 50 THEN array_to_string(targets, ' ') END
    )
),
growable(word) AS (
    SELECT ''
    UNION
    SELECT s.word FROM growable g JOIN steps s ON s.parent = g.word
),
useful AS MATERIALIZED (FROM steps WHERE parent IN (FROM growable)),
walked(word, parent, chain) AS (
    SELECT word, parent, word FROM useful WHERE word IN (SELECT unnest(targets))
    UNION ALL
    SELECT w.word, s.parent, s.word || ' > ' || w.chain
    FROM walked w JOIN useful s ON s.word = w.parent
)
SELECT word, length(word) AS length, chain
FROM walked
WHERE parent = ''
ORDER BY length DESC, word, chain;
