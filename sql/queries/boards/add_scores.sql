-- Adds the boards of the registered batch that are not yet scored, each once.
INSERT INTO _scores (score_id, edition_id, game_id, board, size, score, word_count)
SELECT $last_id + min(b.place), $edition_id, $game_id, b.board, $size, b.score, b.word_count
FROM (
    SELECT t.board, t.place, n.score, n.word_count
    FROM (
        SELECT unnest(run) AS board, generate_subscripts(run, 1) AS place
        FROM (SELECT string_split($boards, chr(10)) AS run)
    ) t JOIN batch_scores n USING (place)
) b
ANTI JOIN (FROM _scores WHERE edition_id = $edition_id AND game_id = $game_id) USING (board)
GROUP BY b.board, b.score, b.word_count
ORDER BY 1
RETURNING score_id;
