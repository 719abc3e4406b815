-- Adds a round's players, given as a JSON array of objects.
INSERT INTO _players
    (edition_id, round_id, player, played, valid, score, net_score, word_share, score_share)
SELECT $edition_id, $round_id, unnest(from_json($rows, '[{
    "player": "VARCHAR", "played": "INTEGER", "valid": "INTEGER", "score": "BIGINT",
    "net_score": "BIGINT", "word_share": "DOUBLE", "score_share": "DOUBLE"
}]'), recursive := true);
