-- Is this proof complete, and what has it found and cost?
SELECT
    is_complete, boards_possible, classes, cpu_seconds,
    (SELECT count(*) FROM _proof_boards WHERE proof_id = $proof) AS boards_found
FROM _proof_coverage WHERE proof_id = $proof;
