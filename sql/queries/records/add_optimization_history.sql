-- Adds the registered history to an optimization.
INSERT INTO _search_history (edition_id, search_id, seconds, boards_tried, best_score)
SELECT $edition_id, $number, seconds, boards_tried, best_score FROM batch_history;
