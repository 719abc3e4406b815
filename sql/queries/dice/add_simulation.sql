-- Adds a simulation under the next number.
INSERT INTO _simulations
    (simulation_id, edition_id, game_id, size, dice, faces, is_usual, seed, boards)
SELECT
    coalesce(max(simulation_id), 0) + 1,
    $edition_id, $game_id, $size, $dice, $faces, $is_usual, $seed, $boards
FROM _simulations
RETURNING simulation_id;
