-- Adds a round's words, given as a JSON array of objects.
INSERT INTO _plays (edition_id, round_id, player, place, word, status, points, cancelled)
SELECT $edition_id, $round_id, unnest(from_json($rows, '[{
    "player": "VARCHAR", "place": "INTEGER", "word": "VARCHAR", "status": "VARCHAR",
    "points": "BIGINT", "cancelled": "BOOLEAN"
}]'), recursive := true);
