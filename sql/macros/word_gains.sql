-- Which words account for the gains from dictionary a to b, on the boards scored under both?
CREATE MACRO word_gains(a, b) AS TABLE
WITH
_pairs AS (FROM _score_pairs(a, b) WHERE id_a IS NOT NULL AND id_b IS NOT NULL),
_sides AS (
    SELECT id_a AS score_id, game_id, -1 AS sign FROM _pairs
    UNION ALL
    SELECT id_b, game_id, 1 FROM _pairs
),
_changed AS (
    SELECT w.edition_id, w.word_id, w.word, d.only_in, d.spelling
    FROM dictionary_diff(a, b) d JOIN _words w USING (word)
    WHERE w.edition_id IN (_edition(a), _edition(b))
)
SELECT
    c.word, c.only_in, g.name AS game, count(*) AS boards, sum(s.sign * f.points)::BIGINT AS gain,
    c.spelling
FROM _finds f
JOIN _changed c USING (edition_id, word_id)
JOIN _sides s USING (score_id)
JOIN _games g USING (game_id)
GROUP BY c.word, c.only_in, g.name, c.spelling
ORDER BY abs(gain) DESC, c.word, game;
