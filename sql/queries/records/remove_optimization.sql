-- Removes an optimization that is about to be stored again, unless another process has taken it further.
DELETE FROM _searches
WHERE search_id = $number AND edition_id = $edition_id AND boards_tried = $boards_tried
RETURNING search_id;
