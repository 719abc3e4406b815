-- Than what share of rolls is a board with this score richer? No row without a simulation.
CREATE OR REPLACE MACRO board_placing(dict, game_name, board_size, board_score) AS TABLE
FROM _placing(
    _edition(dict),
    (SELECT g.game_id FROM _games g WHERE g.name = game_name),
    board_size,
    board_score
);
