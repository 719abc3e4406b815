-- Was this very simulation stored before?
SELECT simulation_id FROM _simulations
WHERE edition_id = $edition_id AND game_id = $game_id AND size = $size
    AND faces = $faces AND seed = $seed AND boards = $boards;
