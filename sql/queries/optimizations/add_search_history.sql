-- Adds the registered history to a search.
INSERT INTO _search_history
SELECT $edition_id, $search, seconds, boards_tried, best_score FROM batch_history;
