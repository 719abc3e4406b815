-- How is the word count distributed in this simulation?
SELECT simulation, $dictionary AS dictionary, * EXCLUDE (simulation)
FROM simulated_word_counts WHERE simulation = $simulation ORDER BY word_count;
