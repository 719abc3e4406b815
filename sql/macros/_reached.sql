-- Which words does a ladder reach from `start_word`, in how many steps, and by how many shortest
-- ladders? A breadth-first search, which stops at `end_word`. `path` is the shortest ladder with
-- the fewest words that `other`, if it is given, lacks.
CREATE OR REPLACE MACRO _reached(dict, other, start_word, end_word, add_drop) AS TABLE
WITH RECURSIVE
_noted AS (FROM _notes_of(dict)),
_theirs AS NOT MATERIALIZED (FROM _words_of(other::VARCHAR)),
_given AS (SELECT start_word AS _start, end_word::VARCHAR AS _end, other IS NOT NULL AS _compares),
_members AS MATERIALIZED (
    SELECT n.neighbourhood, n.word, _compares AND o.word IS NULL AS is_lacking
    FROM _given, (
        FROM _neighbourhoods(dict, start_word, add_drop)
        UNION ALL
        SELECT '', word FROM _given JOIN _words_of(dict) ON word = _start
    ) n LEFT JOIN _theirs o USING (word)
),
-- A word's neighbours lie at most one step back, so each iteration is handed the last two
-- distances only: the older with no path.
_found(word, steps, path, ladder_count) AS (
    (
        SELECT word, 0, _path_from(word, is_lacking), 1::HUGEINT
        FROM _members WHERE neighbourhood = ''
        LIMIT 1  -- tells the planner that _found is the small side of each join
    )
    UNION ALL (
        WITH
        _frontier AS (
            FROM _given, _found WHERE path IS NOT NULL
            QUALIFY bool_or(word = _end) OVER () IS NOT TRUE
        ),
        _entered AS (
            SELECT
                m.neighbourhood, min(f.steps) AS steps, min(f.path) AS path,
                _sum_of_counts(f.ladder_count) AS ladder_count
            FROM _frontier f JOIN _members m USING (word)
            GROUP BY m.neighbourhood
        )
        SELECT
            m.word, min(e.steps) + 1, _path_to(min(e.path), m.word, m.is_lacking),
            _sum_of_counts(e.ladder_count)
        FROM _entered e JOIN _members m USING (neighbourhood) LEFT JOIN _found seen USING (word)
        WHERE seen.word IS NULL
        GROUP BY m.word, m.is_lacking
        UNION ALL
        SELECT word, steps, NULL, NULL FROM _found WHERE path IS NOT NULL
    )
)
SELECT
    word, steps, path.words AS ladder, ladder_count, path.missing AS missing_links,
    _spelling(word, n.spellings) AS spelling
FROM _found LEFT JOIN _noted n USING (word) WHERE path IS NOT NULL;
