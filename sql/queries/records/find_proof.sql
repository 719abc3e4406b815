-- Which proof asks this question, and with what buckets?
SELECT proof_id, buckets, best
FROM _proof_coverage
WHERE edition_id = $edition_id AND game_id = $game_id AND size = $size
    AND at_least IS NOT DISTINCT FROM $at_least AND objective = $objective;
