-- How did this search's best score rise?
SELECT seconds, boards_tried, best_score FROM search_history WHERE search = $search
ORDER BY boards_tried, best_score;
