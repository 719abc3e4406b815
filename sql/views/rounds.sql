-- How did each player do in each audited round?
CREATE VIEW rounds AS
SELECT
    round_id AS round, p.player, r.board, r.dictionary, r.game,
    p.played, p.valid, p.score, p.net_score, p.word_share, p.score_share,
    r.seconds, coalesce(s.signs, '') AS signs, r.audited_at,
    rank() OVER (PARTITION BY round_id ORDER BY p.net_score DESC) AS rank
FROM _players p
JOIN _named_rounds r USING (round_id)
LEFT JOIN (
    SELECT round_id, player, string_agg(sign, ' ' ORDER BY sign) AS signs
    FROM _signs WHERE shown GROUP BY round_id, player
) s USING (round_id, player);
