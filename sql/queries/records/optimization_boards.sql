-- Which boards did this optimization keep, best first?
SELECT
    s.board, s.score, s.word_count,
    CASE WHEN r.objective = 'words' THEN s.word_count_status ELSE s.status END AS status,
    s.dictionary, s.game, s.size, b.search_id AS search, r.runs, r.runs_at_best
FROM _search_boards b
JOIN _searches r USING (search_id)
JOIN _games g USING (game_id)
JOIN _board_status s ON s.board = b.board AND s.game = g.name AND s.dictionary = $dictionary
WHERE b.search_id = $number
ORDER BY b.place;
