-- Which words are likeliest in this simulation?
SELECT simulation, $dictionary AS dictionary, * EXCLUDE (simulation)
FROM simulated_words WHERE simulation = $simulation ORDER BY boards DESC, word;
