-- What did each stored board score?
CREATE VIEW board_scores AS
SELECT s.board, n.dictionary, g.name AS game, s.score, s.word_count, s.size
FROM _scores s JOIN _named n USING (edition_id) JOIN _games g USING (game_id);
