-- How did the latest rounds end? `out_of` is the number of rounds that fit the report in all.
SELECT
    round, board, dictionary, game, audited_at::DATE::VARCHAR, count(*) OVER () AS out_of,
    list((rank, player, net_score, valid) ORDER BY rank, player) AS standings
FROM rounds
WHERE list_contains($dicts, dictionary) AND game = coalesce($game, game)
    AND ($size IS NULL OR board IN (SELECT board FROM _scores WHERE size = $size))
GROUP BY round, board, dictionary, game, audited_at
ORDER BY round DESC
LIMIT $limit;
