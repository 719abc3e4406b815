-- Which stored boards have the score, or the word count, that is proven highest for their size?
CREATE VIEW _board_status AS
SELECT
    s.board, s.score, s.word_count,
    CASE WHEN p.score IS NULL THEN 'best found' ELSE 'proven' END AS status,
    s.dictionary, s.game, s.size,
    CASE WHEN w.word_count IS NULL THEN 'best found' ELSE 'proven' END AS word_count_status
FROM board_scores s
LEFT JOIN _optima_of('points') p(dictionary, game, size, score) USING (dictionary, game, size, score)
LEFT JOIN _optima_of('words') w(dictionary, game, size, word_count)
    USING (dictionary, game, size, word_count);
