-- How many boards of each simulation had each score, and what share had a lower one?
CREATE VIEW simulated_scores AS
SELECT
    simulation_id AS simulation, value AS score, boards,
    share_below, share_below_low, share_below_high
FROM _distributions
WHERE measure = 'score';
