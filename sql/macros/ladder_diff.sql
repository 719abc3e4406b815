-- Which words does only one of two dictionaries reach, or reach in fewer steps, and which words
-- of that ladder does the other lack? `other_steps` is NULL where the other has no ladder.
CREATE MACRO ladder_diff(a, b, start_word, end_word := NULL, add_drop := false) AS TABLE
WITH
_given AS (SELECT a AS _a, b AS _b, end_word::VARCHAR AS _end),
_ladders AS (
    SELECT _a AS only_in, r.* FROM _given, _reached(a, b, start_word, end_word, add_drop) r
    UNION ALL
    SELECT _b, r.* FROM _given, _reached(b, a, start_word, end_word, add_drop) r
)
SELECT
    word, only_in, steps, ladder, missing_links,
    nullif(max(steps) OVER word, steps) AS other_steps, spelling
FROM _given, _ladders
WHERE coalesce(word = _end, steps > 0)
WINDOW word AS (PARTITION BY word)
QUALIFY other_steps IS NOT NULL OR count(*) OVER word = 1
ORDER BY steps, word;
