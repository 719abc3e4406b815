-- Adds one registered distribution of a simulation.
INSERT INTO _simulated (edition_id, simulation_id, measure, value, boards)
SELECT $edition_id, $simulation_id, $measure, value, boards FROM batch_counts ORDER BY value;
