-- What is every chain of each word in this list? It walks back from them, through growable
-- words only, so no step is wasted.
CREATE OR REPLACE MACRO all_chains(
    dict, targets, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
WITH RECURSIVE
links AS MATERIALIZED (
    FROM _links(dict, grow, NULL::VARCHAR)
),
growable(word) AS (
    FROM _seeds(dict, start_length, start_word)
    UNION
    SELECT l.word FROM growable g JOIN links l ON l.parent = g.word
),
useful AS MATERIALIZED (FROM links WHERE parent IN (FROM growable)),
walked(word, head, chain) AS (
    SELECT word, word, word FROM growable WHERE word IN (SELECT unnest(targets))
    UNION ALL
    SELECT w.word, l.parent, l.parent || ' > ' || w.chain
    FROM walked w JOIN useful l ON l.word = w.head
)
SELECT word, length(word) AS length, chain
FROM walked
WHERE length(head) = coalesce(length(start_word), start_length)
ORDER BY length DESC, word, chain;
