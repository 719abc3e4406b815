-- Which stored scores of two dictionaries belong to the same board and game?
CREATE MACRO _score_pairs(a, b) AS TABLE
SELECT
    board, game_id,
    in_a.score_id AS id_a, in_b.score_id AS id_b, in_a.score AS score_a, in_b.score AS score_b
FROM (FROM _scores WHERE edition_id = _edition(a)) in_a
FULL JOIN (FROM _scores WHERE edition_id = _edition(b)) in_b USING (board, game_id);
