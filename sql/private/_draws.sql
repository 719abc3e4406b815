-- For each word in the table `spelled`: its length in tiles, its alphagram, its points, and how many
-- sets of tiles from the bag spell it. Alphagrams are cut in three, between unlike letters. Few of
-- those parts differ (20,000 in 260,000 words), and each is worked out once.
CREATE MACRO _draws(spelled, bag) AS TABLE
WITH RECURSIVE
_paired AS MATERIALIZED (SELECT _pairs(bag) AS _pairs),
_bag_tiles AS MATERIALIZED (
    SELECT _tiled(letter, _pairs) AS letter, count, points FROM _paired, _tiles(bag)
),
-- The ways to draw a letter `needed` times, when the bag holds `count` of it. NULL stands for
-- an overflow, which matters only if a word needs that many.
_repeats(count, needed, ways) AS (
    SELECT count, 0, {w0: 1::HUGEINT, w1: 0::HUGEINT, w2: 0::HUGEINT, w3: 0::HUGEINT, w4: 0::HUGEINT}
    FROM (SELECT unnest(list_distinct(list(count) || [0])) AS count FROM _bag_tiles)
    UNION ALL
    SELECT count, needed + 1, {
        w0: try(ways.w0 * (count - needed) // (needed + 1)),
        w1: ways.w0, w2: ways.w1, w3: ways.w2, w4: ways.w3
    }
    FROM _repeats WHERE needed < count + 5
),
-- Of 4 letters left over, blanks stand for 4, 3, 2, 1 or 0 in as many ways as these.
_blanks AS (
    SELECT any_value(ways) AS ways
    FROM (SELECT coalesce(sum(count), 0) AS n FROM _bag_tiles WHERE letter = '?')
    JOIN _repeats ON needed = 4 AND count = if(n > 4, error('a bag may hold 4 blanks at most'), n)
),
_thirds AS MATERIALIZED (
    SELECT
        word, length(sorted) AS length,
        if(length(sorted) = length(word), sorted, array_to_string([
            if(length(_face) > 1, '[' || _face || ']', _face)
            FOR _face IN list_sort(_tile_faces(sorted, _pairs))
        ], '')) AS alphagram,
        left(sorted, i - 1) AS part1, substr(sorted, i, j - i) AS part2, substr(sorted, j) AS part3
    FROM (
        SELECT
            word, sorted, _pairs,
            instr(sorted, substr(sorted, length(sorted) // 3 + 1, 1)) AS i,
            instr(sorted, substr(sorted, 2 * length(sorted) // 3 + 1, 1)) AS j
        FROM (
            SELECT word, _alphagram(_tiled(word, _pairs)) AS sorted, _pairs
            FROM _paired, query_table(spelled)
        )
    )
),
-- A word of few different letters has empty parts, and each of those needs a row too.
_letters AS (
    SELECT part, letter, count(*) FILTER (letter <> '') AS times
    FROM (
        SELECT part, unnest(if(part = '', [''], string_split(part, ''))) AS letter
        FROM (SELECT DISTINCT unnest([part1, part2, part3]) AS part FROM _thirds)
    )
    GROUP BY part, letter
),
_parts AS MATERIALIZED (
    SELECT
        l.part, coalesce(sum(l.times * t.points), 0)::BIGINT AS points,
        list_reduce(list(r.ways), lambda p, q: _ways_together(p, q)) AS ways
    FROM _letters l
    LEFT JOIN _bag_tiles t USING (letter)
    LEFT JOIN _repeats r
        ON r.count = coalesce(t.count, 0) AND r.needed = least(l.times, coalesce(t.count, 0) + 5)
    GROUP BY l.part
),
_last_parts AS MATERIALIZED (
    SELECT p.part, p.points, _ways_together(p.ways, b.ways) AS ways FROM _parts p, _blanks b
)
SELECT
    word, length, alphagram, points,
    CASE WHEN word IS NOT NULL THEN _countable(
        p.w0 * q.w4 + p.w1 * q.w3 + p.w2 * q.w2 + p.w3 * q.w1 + p.w4 * q.w0, 'combinations'
    ) END AS combinations
FROM (
    SELECT
        word, length, alphagram, x.points + y.points + z.points AS points,
        _ways_together(x.ways, y.ways) AS p, z.ways AS q
    FROM _thirds
    -- Were these inner joins, DuckDB might pair all parts when an argument is a column.
    LEFT JOIN _parts x ON x.part = part1
    LEFT JOIN _parts y ON y.part = part2
    LEFT JOIN _last_parts z ON z.part = part3
);
