-- What is every shortest ladder between two words?
--
-- It walks back from the end, a step nearer to the start each time, so no step is wasted.
CREATE MACRO all_ladders(dict, start_word, end_word, add_drop := false) AS TABLE
WITH RECURSIVE
_given AS (SELECT end_word AS _end),
_near AS MATERIALIZED (
    SELECT id, word, steps, spelling FROM _reached(dict, NULL, start_word, end_word, add_drop)
),
_members AS MATERIALIZED (FROM _neighbourhoods('_near', add_drop) JOIN _near USING (id, word)),
_links AS MATERIALIZED (
    SELECT p.word AS parent, c.word
    FROM _members c JOIN _members p ON p.neighbourhood = c.neighbourhood AND p.steps = c.steps - 1
),
_walked(word, steps, first_word, to_go, ladder) AS (
    SELECT word, steps, word, steps, word FROM _given JOIN _near ON word = _end
    WHERE steps = 0 OR word IN (SELECT word FROM _links)
    UNION ALL
    SELECT w.word, w.steps, l.parent, w.to_go - 1, l.parent || ' > ' || w.ladder
    FROM _walked w JOIN _links l ON l.word = w.first_word
)
SELECT w.word, w.steps, w.ladder, n.spelling
FROM _walked w JOIN _near n USING (word)
WHERE w.to_go = 0
ORDER BY w.ladder;
