-- Which stored boards that match this expression reach the threshold? Without one, which are best?
SELECT DISTINCT board
FROM (
    SELECT *, CASE WHEN $objective = 'words' THEN word_count ELSE score END AS value
    FROM (
        SELECT edition_id, game_id, size, board, score, word_count FROM _scores
        UNION ALL
        SELECT edition_id, game_id, size, board, score, word_count
        FROM _proof_boards JOIN _proofs USING (edition_id, proof_id)
    )
)
WHERE edition_id = $edition_id AND game_id = $game_id AND size = $size
    AND value >= coalesce($at_least, 0) AND regexp_full_match(board, $expression)
QUALIFY $at_least IS NOT NULL OR value = max(value) OVER ();
