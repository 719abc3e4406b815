-- Records a game's rules.
INSERT INTO _games (game_id, name, rules) VALUES ($game_id, $name, $rules);
