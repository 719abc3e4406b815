-- When did each search improve, and where did it stop? A search for words counts words.
CREATE VIEW search_history AS
SELECT search_id AS search, seconds, boards_tried, best_score FROM _search_history;
