-- Which stored boards have the score, or the word count, that is proven highest for their size?
CREATE VIEW _board_status AS
SELECT
    s.board, s.score, s.word_count,
    CASE WHEN p.score IS NULL THEN 'best found' ELSE 'proven' END AS status,
    s.dictionary, s.game, s.size,
    CASE WHEN w.word_count IS NULL THEN 'best found' ELSE 'proven' END AS word_count_status
FROM board_scores s
LEFT JOIN proven_optima p USING (dictionary, game, size, score)
LEFT JOIN (
    SELECT DISTINCT n.dictionary, g.name AS game, c.size, c.best AS word_count
    FROM _proof_coverage c JOIN _named n USING (edition_id) JOIN _games g USING (game_id)
    WHERE c.settles_best AND c.objective = 'words'
) w USING (dictionary, game, size, word_count);
