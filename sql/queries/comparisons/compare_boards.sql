-- Which stored boards gain most from one dictionary to another?
FROM compare_boards($a, $b) LIMIT $limit;
