-- Adds the registered history to a search.
INSERT INTO _search_history (edition_id, search_id, seconds, boards_tried, best_score)
SELECT $edition_id, $search, seconds, boards_tried, best_score FROM batch_history;
