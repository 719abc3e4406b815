-- Which stored boards does a report show? The best of each dictionary, game and size come first,
-- then the runners-up; the classic game leads.
WITH ranked AS (
    SELECT
        board, game, size, score,
        row_number() OVER (PARTITION BY dictionary, game, size ORDER BY score DESC, board) AS place
    FROM board_scores
    WHERE list_contains($dicts, dictionary)
        AND game = coalesce($game, game) AND size = coalesce($size, size)
    QUALIFY place <= $each
)
SELECT board, game
FROM ranked
GROUP BY board, game, size
ORDER BY min(place), game <> 'boggle', game, size <> '4x4', size, max(score) DESC, board
LIMIT $limit;
