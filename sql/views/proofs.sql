-- How far has each proof about points come?
CREATE VIEW proofs AS
SELECT * EXCLUDE (objective) RENAME (best AS best_score)
FROM _named_proofs WHERE objective = 'points';
