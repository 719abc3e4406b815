-- Which are the latest searches, and when did each improve?
SELECT
    s.search, s.dictionary,
    concat_ws(
        ', ', s.game, s.size, 'dice: ' || s.dice, 'fixed: ' || s.fixed, 'containing ' || s.containing
    ) AS setting,
    s.objective = 'words' AS counts_words, s.board, s.boards_tried, s.finished,
    count(*) OVER () AS out_of,
    (
        SELECT list((h.seconds, h.best_score) ORDER BY h.boards_tried, h.seconds)
        FROM search_history h
        WHERE h.search = s.search
    ) AS history
FROM searches s
WHERE list_contains($dicts, s.dictionary)
    AND s.game = coalesce($game, s.game) AND s.size = coalesce($size, s.size)
ORDER BY s.search DESC
LIMIT $limit;
