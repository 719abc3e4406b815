-- Than what share of rolls is a board with this score richer? No row without a simulation.
CREATE MACRO board_placing(dict, game, size, score) AS TABLE
FROM _placing(
    _edition(dict),
    (SELECT _id FROM (SELECT g.game_id, g.name FROM _games g) _g(_id, _name) WHERE _name = game),
    size,
    score
);
