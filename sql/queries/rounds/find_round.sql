-- Was this very round stored before?
SELECT round_id FROM _rounds
WHERE edition_id = $edition_id AND game_id = $game_id AND board = $board AND checksum = $checksum;
