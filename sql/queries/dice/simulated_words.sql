-- Which words are likeliest in this simulation?
SELECT
    simulation, $dictionary AS dictionary, s.* EXCLUDE (simulation),
    _spelling(word, n.spellings) AS spelling
FROM simulated_words s LEFT JOIN _notes_of($dictionary) n USING (word)
WHERE simulation = $simulation ORDER BY boards DESC, word;
