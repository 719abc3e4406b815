-- What is every chain of each word in this list? It walks back from them, through growable
-- words only, so no step is wasted.
CREATE OR REPLACE MACRO all_chains(
    dict, words, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
WITH RECURSIVE
asked AS (SELECT DISTINCT unnest(words) AS _word),
steps AS MATERIALIZED (
    FROM _steps(
        dict, start_length, start_word, grow,
        CASE WHEN len(words) <= 50 THEN array_to_string(words, ' ') END
    )
),
growable(word) AS (
    SELECT ''
    UNION
    SELECT s.word FROM growable g JOIN steps s ON s.parent = g.word
),
useful AS MATERIALIZED (SELECT s.* FROM steps s JOIN growable g ON g.word = s.parent),
walked(word, parent, chain) AS (
    SELECT word, parent, word FROM useful JOIN asked ON word = _word
    UNION ALL
    SELECT w.word, s.parent, s.word || ' > ' || w.chain
    FROM walked w JOIN useful s ON s.word = w.parent
)
SELECT word, length(word) AS length, chain
FROM walked
WHERE parent = ''
ORDER BY length DESC, word, chain;
