-- How has each player done over all audited rounds?
CREATE VIEW players AS
SELECT
    player, count(*) AS rounds, sum(score) AS score, sum(net_score) AS net_score,
    avg(word_share) AS mean_word_share, avg(score_share) AS mean_score_share,
    count(*) FILTER (signs <> '') AS rounds_with_signs,
    count(*) FILTER (rank = 1 AND has_rivals) AS wins
FROM (SELECT *, count(*) OVER (PARTITION BY round) > 1 AS has_rivals FROM rounds)
GROUP BY player;
