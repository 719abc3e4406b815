-- How is the score distributed in this simulation?
SELECT simulation, $dictionary AS dictionary, * EXCLUDE (simulation)
FROM simulated_scores WHERE simulation = $simulation ORDER BY score;
