-- Which is the highest score id in use?
SELECT coalesce(max(score_id), 0) FROM _scores;
