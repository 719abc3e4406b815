-- Which signs of a solver did each player show in each round, and why? NULL is not judged.
CREATE VIEW round_signs AS
SELECT round_id AS round, s.player, r.board, s.sign, s.value, s.shown, s.reason
FROM _signs s JOIN _named_rounds r USING (round_id);
