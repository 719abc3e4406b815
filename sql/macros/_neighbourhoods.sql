-- Which words are one step of a ladder apart? Those that share a `neighbourhood`: a pattern such
-- as c?ld, or a pair such as "old cold". No two words share two, so no ladder is counted twice.
CREATE OR REPLACE MACRO _neighbourhoods(dict, start_word, add_drop) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict)),
_given AS (SELECT length(start_word) AS _length, add_drop::BOOLEAN AS _add_drop),
_cuts AS MATERIALIZED (
    SELECT word, cut, substr(word, 1, cut - 1) || substr(word, cut + 1) AS rest
    FROM (
        SELECT word, unnest(range(1, length(word) + 1)) AS cut
        FROM _given, _listing WHERE _add_drop OR length(word) = _length
    )
),
-- Most patterns fit one word. Hashes rule them out cheaply, and one that slips through is harmless.
_shared AS (SELECT hash(rest, cut) FROM _cuts GROUP BY ALL HAVING count(*) > 1),
_pairs AS (
    SELECT DISTINCT c.rest, c.word
    FROM _given, _cuts c JOIN _listing w ON w.word = c.rest WHERE _add_drop
)
SELECT substr(rest, 1, cut - 1) || '?' || substr(rest, cut) AS neighbourhood, word
FROM _cuts WHERE hash(rest, cut) IN (FROM _shared)
UNION ALL
SELECT rest || ' ' || word, unnest([rest, word]) FROM _pairs;
