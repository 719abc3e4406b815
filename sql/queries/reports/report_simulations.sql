-- Which is the largest simulation of each dictionary, game, size and dice, with its scores?
WITH chosen AS (
    FROM simulations
    WHERE list_contains($dicts, dictionary)
        AND game = coalesce($game, game) AND size = coalesce($size, size)
    QUALIFY row_number() OVER (
        PARTITION BY dictionary, game, size, dice ORDER BY boards DESC, simulation DESC
    ) = 1
)
SELECT
    c.dictionary, concat_ws(', ', c.game, c.size, 'dice: ' || c.dice) AS setting,
    c.mean_score, c.median_score,
    list([s.score, s.boards] ORDER BY s.score) AS scores
FROM chosen c JOIN simulated_scores s USING (simulation)
GROUP BY c.dictionary, setting, c.mean_score, c.median_score
ORDER BY setting, list_position($dicts, c.dictionary);
