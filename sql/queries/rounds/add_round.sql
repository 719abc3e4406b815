-- Adds a round under the next number.
INSERT INTO _rounds (edition_id, round_id, game_id, board, checksum, audited_at)
SELECT $edition_id, coalesce(max(round_id), 0) + 1, $game_id, $board, $checksum, $audited_at
FROM _rounds
RETURNING round_id;
