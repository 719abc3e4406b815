-- How many of all possible boards do each proof's finished classes account for?
CREATE VIEW _proof_coverage AS
SELECT
    p.*,
    coalesce(c.classes_done, 0) AS classes_done,
    coalesce(c.boards, 0)::HUGEINT AS boards_covered,
    list_reduce(
        repeat(
            [length(p.letters)::HUGEINT],
            coalesce(
                length(p.fixed) - length(replace(p.fixed, '?', '')),
                split_part(p.size, 'x', 1)::INTEGER * split_part(p.size, 'x', 2)::INTEGER
            )
        ),
        lambda boards, letters: boards * letters
    ) AS boards_possible,
    boards_covered = boards_possible AS is_complete,
    coalesce(c.cpu_seconds, 0) AS cpu_seconds,
    CASE WHEN p.objective = 'words' THEN b.word_count ELSE b.score END AS best,
    is_complete AND c.threshold <= best + 1 AS settles_best
FROM _proofs p
LEFT JOIN (
    SELECT
        proof_id, count(*) AS classes_done, sum(boards) AS boards, max(threshold) AS threshold,
        sum(cpu_seconds) AS cpu_seconds
    FROM _proof_classes GROUP BY proof_id
) c USING (proof_id)
LEFT JOIN (
    SELECT proof_id, max(score) AS score, max(word_count) AS word_count
    FROM _proof_boards GROUP BY proof_id
) b USING (proof_id);
