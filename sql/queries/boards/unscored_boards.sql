-- Which stored boards has this edition not scored? One text of lines for each game and run.
SELECT g.name, string_agg(b.board, chr(10) ORDER BY b.place)
FROM (
    SELECT game_id, board, min(score_id) AS place
    FROM _scores GROUP BY game_id, board HAVING NOT bool_or(edition_id = $edition_id)
) b JOIN _games g USING (game_id)
GROUP BY g.name, b.place // 65536
ORDER BY g.name, b.place // 65536;
