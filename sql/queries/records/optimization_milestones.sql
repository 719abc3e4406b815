-- How did this optimization's best score rise?
SELECT seconds, boards_tried, best_score FROM search_history WHERE search = $number
ORDER BY boards_tried, best_score;
