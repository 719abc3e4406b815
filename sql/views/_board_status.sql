-- Which stored boards are proven to be the best of their size?
CREATE OR REPLACE VIEW _board_status AS
SELECT s.board, s.score, s.word_count, 'best found' AS status, s.dictionary, s.game, s.size
FROM board_scores s;
