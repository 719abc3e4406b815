-- Removes the boards and the history of optimizations that are gone.
DELETE FROM _search_boards WHERE search_id NOT IN (SELECT search_id FROM _searches);
DELETE FROM _search_history WHERE search_id NOT IN (SELECT search_id FROM _searches);
