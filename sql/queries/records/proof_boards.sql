-- Which boards did this proof find, best first? Without a threshold, only the best counts.
SELECT
    b.board, b.score, b.word_count,
    CASE WHEN p.is_complete THEN 'proven' ELSE 'best found' END AS status,
    $dictionary AS dictionary, $game AS game, p.size, p.fixed
FROM _proof_boards b JOIN _proof_coverage p USING (proof_id)
WHERE proof_id = $proof
WINDOW best_first AS (
    ORDER BY CASE WHEN p.objective = 'words' THEN b.word_count END DESC, b.score DESC, b.board
)
QUALIFY p.at_least IS NOT NULL OR row_number() OVER best_first = 1
ORDER BY row_number() OVER best_first;
