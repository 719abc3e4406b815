-- Is this proof complete, and what has it cost?
SELECT is_complete, classes, cpu_seconds FROM _proof_coverage WHERE proof_id = $proof;
