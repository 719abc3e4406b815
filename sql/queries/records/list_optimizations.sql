-- Which optimizations could be resumed, the one saved last first?
SELECT
    n.dictionary, g.name AS game, r.search_id AS number, r.size, r.objective, r.fixed, r.containing,
    r.dice, r.faces, r.seed, r.keep, r.seconds_limit, r.boards_limit, r.until, r.finished,
    r.seconds, r.boards_tried, r.bookmark
FROM _searches r JOIN _named n USING (edition_id) JOIN _games g USING (game_id)
WHERE n.dictionary = coalesce($dictionary, n.dictionary) AND g.name = coalesce($game, g.name)
ORDER BY r.saved_at DESC, r.search_id DESC, n.is_current DESC, n.dictionary;
