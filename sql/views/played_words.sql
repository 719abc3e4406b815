-- Which words did each player enter in each round, and in what order?
CREATE VIEW played_words AS
SELECT round_id AS round, p.player, r.board, p.place, p.word, p.status, p.points, p.cancelled
FROM _plays p JOIN _named_rounds r USING (round_id);
