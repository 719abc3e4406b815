-- Which words does a ladder reach from `start_word`, in how many steps, and by how many shortest
-- ladders? A breadth-first search, which stops at `end_word`. `path` is the shortest ladder with
-- the fewest words that `other`, if it is given, lacks.
CREATE MACRO _reached(dict, other, start_word, end_word, add_drop) AS TABLE
WITH RECURSIVE
_noted AS (FROM _notes_of(dict)),
_theirs AS NOT MATERIALIZED (FROM _words_of(other::VARCHAR)),
_listing AS NOT MATERIALIZED (FROM _numbered_words(dict)),
_given AS (
    SELECT
        start_word AS _start, end_word::VARCHAR AS _end, other IS NOT NULL AS _compares,
        add_drop::BOOLEAN AS _add_drop
),
_usable AS MATERIALIZED (
    SELECT id, word FROM _given, _listing WHERE _add_drop OR length(word) = length(_start)
),
_members AS MATERIALIZED (
    SELECT n.neighbourhood, n.id, n.word, _compares AND o.word IS NULL AS is_lacking
    FROM _given, (
        FROM _neighbourhoods('_usable', add_drop)
        UNION ALL
        SELECT NULL, id, word FROM _given JOIN _usable ON word = _start
    ) n LEFT JOIN _theirs o USING (word)
),
-- A word's neighbours lie at most one step back, so each iteration is handed the last two
-- distances only: the older with no path.
_found(id, word, steps, path, ladder_count) AS (
    (
        SELECT id, word, 0, _path_from(word, is_lacking), 1::HUGEINT
        FROM _members WHERE neighbourhood IS NULL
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
            FROM _frontier f JOIN _members m USING (id)
            GROUP BY m.neighbourhood
        )
        SELECT
            m.id, m.word, min(e.steps) + 1, _path_to(min(e.path), m.word, m.is_lacking),
            _sum_of_counts(e.ladder_count)
        FROM _entered e JOIN _members m USING (neighbourhood) LEFT JOIN _found seen USING (id)
        WHERE seen.word IS NULL
        GROUP BY m.id, m.word, m.is_lacking
        UNION ALL
        SELECT id, word, steps, NULL, NULL FROM _found WHERE path IS NOT NULL
    )
)
SELECT
    id, word, steps, path.words AS ladder, ladder_count, path.missing AS missing_links,
    _spelling(word, n.spellings) AS spelling
FROM _found LEFT JOIN _noted n USING (word) WHERE path IS NOT NULL;
