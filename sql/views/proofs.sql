-- How far has each proof about points come?
CREATE VIEW proofs AS
SELECT * RENAME (best AS best_score) FROM _proofs_about('points');
