-- Than what share of rolls is a board with this score richer? No row without a simulation.
FROM _placing($edition_id, $game_id, $size, $score);
