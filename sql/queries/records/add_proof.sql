-- Adds a proof under the next number.
INSERT INTO _proofs (
    edition_id, proof_id, game_id, size, at_least, letters, buckets, classes, objective, fixed
)
SELECT
    $edition_id, _next_number('proof', max(proof_id)),
    $game_id, $size, $at_least, $letters, $buckets, $classes, $objective, $fixed
FROM _proofs
RETURNING proof_id;
