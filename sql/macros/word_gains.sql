-- Which words account for the gains from dictionary a to b, on the boards scored under both?
CREATE OR REPLACE MACRO word_gains(a, b) AS TABLE
WITH
pairs AS (FROM _score_pairs(a, b) WHERE id_a IS NOT NULL AND id_b IS NOT NULL),
sides AS (
    SELECT id_a AS score_id, game_id, -1 AS sign FROM pairs
    UNION ALL
    SELECT id_b, game_id, 1 FROM pairs
),
changed AS (
    SELECT w.edition_id, w.word_id, w.word, d.only_in
    FROM dictionary_diff(a, b) d JOIN _words w USING (word)
    WHERE w.edition_id IN (_edition(a), _edition(b))
)
SELECT c.word, c.only_in, g.name AS game, count(*) AS boards, sum(s.sign * f.points)::BIGINT AS gain
FROM _finds f
JOIN changed c USING (edition_id, word_id)
JOIN sides s USING (score_id)
JOIN _games g USING (game_id)
GROUP BY c.word, c.only_in, g.name
ORDER BY abs(gain) DESC, c.word, game;
