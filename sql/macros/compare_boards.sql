-- Which stored boards gain most from dictionary a to b? NULL where a board is not scored.
CREATE MACRO compare_boards(a, b) AS TABLE
SELECT p.board, g.name AS game, p.score_a, p.score_b, p.score_b - p.score_a AS gain
FROM _score_pairs(a, b) p JOIN _games g USING (game_id)
ORDER BY gain DESC NULLS LAST, p.board, game;
