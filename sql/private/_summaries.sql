-- What are the mean, its 95% margin and the median of each simulated distribution?
CREATE VIEW _summaries AS
SELECT
    simulation_id, measure, mean,
    1.96 * sqrt(sum(boards * (value - mean) ^ 2) / nullif(total - 1, 0) / total) AS margin,
    max(value) FILTER (2 * below < total) AS median,
    max(value) AS highest
FROM _distributions
GROUP BY simulation_id, measure, mean, total;
