-- Which rules have scores been stored under?
SELECT game_id, name, rules FROM _games ORDER BY name;
