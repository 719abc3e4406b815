-- Which stored boards have the score that is proven to be the highest for their size?
CREATE OR REPLACE VIEW _board_status AS
SELECT
    s.board, s.score, s.word_count,
    CASE WHEN p.score IS NULL THEN 'best found' ELSE 'proven' END AS status,
    s.dictionary, s.game, s.size
FROM board_scores s LEFT JOIN proven_optima p USING (dictionary, game, size, score);
