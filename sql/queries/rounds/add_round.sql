-- Adds a round under the next number.
INSERT INTO _rounds
SELECT $edition_id, coalesce(max(round_id), 0) + 1, $game_id, $board, $checksum, NULL, $audited_at
FROM _rounds
RETURNING round_id;
