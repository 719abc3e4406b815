-- Drops those of a round's signs that these rows judge anew.
DELETE FROM _signs
USING (
    SELECT unnest(from_json($rows, '[{
        "player": "VARCHAR", "sign": "VARCHAR", "shown": "BOOLEAN"
    }]'), recursive := true)
) given
WHERE _signs.round_id = $round_id AND given.shown IS NOT NULL
    AND _signs.player = given.player AND _signs.sign = given.sign;
