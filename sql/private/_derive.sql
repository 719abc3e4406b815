-- Which words remain of the lists in the table `parts`? Each list has a `place` and a `role`:
-- take, minus or only. A word's notes come from the first list that has them.
CREATE MACRO _derive(parts, min_frequency) AS TABLE
WITH merged AS (
    SELECT
        p.word,
        arg_min(p.definition, p.place) AS definition,
        arg_min(p.frequency, p.place) AS frequency,
        arg_min(p.spellings, p.place) AS spellings
    FROM query_table(parts) p
    GROUP BY p.word
    HAVING bool_or(p.role = 'take') AND NOT bool_or(p.role = 'minus')
        AND count(*) FILTER (p.role = 'only')
            = (SELECT count(DISTINCT place) FROM query_table(parts) WHERE role = 'only')
)
FROM merged WHERE min_frequency IS NULL OR frequency >= min_frequency
ORDER BY word;
