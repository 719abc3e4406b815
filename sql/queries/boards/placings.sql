-- Each simulated score, with the share of rolls that score it or less. No row without a simulation.
SELECT c.value, sum(c.boards) OVER (ORDER BY c.value) / p.boards
FROM _placing($edition_id, $game_id, $size, 0) p
JOIN _simulated c ON c.simulation_id = p.simulation AND c.measure = 'score'
ORDER BY c.value;
