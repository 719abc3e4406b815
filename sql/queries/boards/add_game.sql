-- Records a game's rules.
INSERT INTO _games VALUES ($game_id, $name, $rules);
