-- Which steps can a chain take? A step leads to a `word` from any word of the family `parent`, or
-- at the start from ''. A family is one word, or all with one alphagram if letters may be
-- rearranged, so that anagrams do not multiply the steps.
--
-- Each word's prefix and suffix meet the other words in an equi-join: a join with OR would be a
-- nested loop. A recursive query should read the steps in both of its terms, or DuckDB works them
-- out again at every iteration.
CREATE MACRO _steps(dict, start_length, start_word, grow, targets) AS TABLE
WITH
_given AS (
    SELECT
        start_word::VARCHAR AS _start, coalesce(length(start_word), start_length) AS _length,
        CASE
            WHEN grow IN ('ends', 'front', 'back', 'anywhere', 'anagram') THEN grow
            ELSE error('grow must be ends, front, back, anywhere or anagram')
        END AS _grow
),
_pool AS MATERIALIZED (
    SELECT word, CASE WHEN _grow = 'anagram' THEN _alphagram(word) ELSE word END AS family
    FROM _given, _words_toward(dict, grow, targets)
),
_cuts AS (
    SELECT word, family, unnest(range(2, length(family))) AS cut
    FROM _given, _pool WHERE _grow IN ('anywhere', 'anagram')
),
_shortened AS (
    SELECT substr(family, 2) AS parent, word, family FROM _given, _pool WHERE _grow <> 'back'
    UNION ALL
    SELECT left(family, -1), word, family FROM _given, _pool WHERE _grow <> 'front'
    UNION ALL
    SELECT _without_letter(family, cut), word, family FROM _cuts
)
SELECT '' AS parent, word, family FROM _given JOIN _pool ON length(word) = _length
WHERE word = coalesce(_start, word)
UNION
FROM _shortened WHERE parent IN (SELECT family FROM _pool);
