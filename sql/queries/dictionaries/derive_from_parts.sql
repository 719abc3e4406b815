-- Which words remain of those lists?
FROM _derive('parts', $min_frequency);
