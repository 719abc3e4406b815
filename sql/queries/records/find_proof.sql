-- Which proof asks this question, and with what buckets?
SELECT proof_id, buckets
FROM _proofs
WHERE edition_id = $edition_id AND game_id = $game_id AND size = $size AND objective = $objective
    AND at_least IS NOT DISTINCT FROM $at_least AND fixed IS NOT DISTINCT FROM $fixed;
