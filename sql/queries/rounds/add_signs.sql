-- Adds the signs that a round lacks, given as a JSON array of objects.
INSERT INTO _signs (edition_id, round_id, player, sign, value, shown, reason)
SELECT $edition_id, $round_id, given.*
FROM (
    SELECT unnest(from_json($rows, '[{
        "player": "VARCHAR", "sign": "VARCHAR", "value": "DOUBLE", "shown": "BOOLEAN",
        "reason": "VARCHAR"
    }]'), recursive := true)
) given
ANTI JOIN (FROM _signs WHERE round_id = $round_id) USING (player, sign);
