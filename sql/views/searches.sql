-- Which searches are stored, with what settings, and what is the best board of each?
CREATE VIEW searches AS
SELECT
    r.search_id AS search, n.dictionary, g.name AS game, r.size,
    r.objective, r.fixed, r.containing, r.dice, r.seed, r.keep,
    r.seconds_limit, r.boards_limit, r.until, r.finished, r.seconds, r.boards_tried,
    b.board, s.score, s.word_count, r.saved_at, r.runs, r.runs_at_best
FROM _searches r
JOIN _named n USING (edition_id)
JOIN _games g USING (game_id)
JOIN _search_boards b ON b.search_id = r.search_id AND b.place = 1
JOIN _scores s ON s.edition_id = r.edition_id AND s.game_id = r.game_id AND s.board = b.board;
