-- How many boards of each simulation had each word count, and what share had a lower one?
CREATE VIEW simulated_word_counts AS
SELECT
    simulation_id AS simulation, value AS word_count, boards,
    share_below, share_below_low, share_below_high
FROM _distributions
WHERE measure = 'word_count';
