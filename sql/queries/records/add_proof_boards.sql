-- Adds those of the registered boards that the proof has not found before.
INSERT INTO _proof_boards (edition_id, proof_id, board, score, word_count)
SELECT DISTINCT $edition_id, $proof, board, score, word_count
FROM (
    SELECT unnest(run) AS board, generate_subscripts(run, 1) AS place
    FROM (SELECT string_split($boards, chr(10)) AS run)
)
JOIN batch_boards USING (place)
ANTI JOIN (FROM _proof_boards WHERE proof_id = $proof) USING (board);
