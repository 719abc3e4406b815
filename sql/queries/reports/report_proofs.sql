-- Which are the latest proofs, and which are the best boards of each?
SELECT
    p.proof, p.dictionary, concat_ws(', ', p.game, p.size, 'fixed: ' || p.fixed) AS setting,
    p.status = 'proven' AS is_proven, p.classes_done, p.classes, p.cpu_seconds,
    count(*) OVER () AS out_of,
    coalesce(b.boards[:CASE WHEN p.at_least IS NULL THEN 1 ELSE $boards END], []) AS boards,
    p.objective, p.fixed, p.boards_possible, p.at_least, p.best, coalesce(b.listed, 0) AS listed
FROM _proofs_named p
LEFT JOIN (
    SELECT
        proof_id AS proof, count(*) AS listed,
        arg_min(
            (board, score, word_count),
            (CASE WHEN objective = 'words' THEN -word_count ELSE 0 END, -score, board),
            $boards
        ) AS boards
    FROM _proof_boards JOIN _proofs USING (proof_id) GROUP BY proof_id
) b USING (proof)
WHERE list_contains($dicts, p.dictionary)
    AND p.game = coalesce($game, p.game) AND p.size = coalesce($size, p.size)
ORDER BY p.proof DESC, p.dictionary
LIMIT $limit;
