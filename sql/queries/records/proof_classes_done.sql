-- Which classes of this proof are finished? `code` is a place in the list of digests, from 0.
SELECT class, threshold, cpu_seconds, list_position($codes::TEXT[], code) - 1 AS code
FROM _proof_classes WHERE proof_id = $proof;
