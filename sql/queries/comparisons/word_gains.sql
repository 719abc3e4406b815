-- Which words account for those gains?
FROM word_gains($a, $b) LIMIT $limit;
