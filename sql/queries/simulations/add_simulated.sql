-- Adds one registered distribution of a simulation.
INSERT INTO _simulated
SELECT $edition_id, $simulation_id, $measure, value, boards FROM batch_counts ORDER BY value;
