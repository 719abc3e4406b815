-- How many stored boards could a report show?
SELECT count(DISTINCT (board, game)) FROM board_scores
WHERE list_contains($dicts, dictionary)
    AND game = coalesce($game, game) AND size = coalesce($size, size);
