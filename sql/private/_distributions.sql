-- How many simulated boards had each score or word count, and how many had less?
CREATE VIEW _distributions AS
SELECT
    simulation_id, measure, value, boards,
    sum(boards) OVER whole AS total,
    sum(boards) OVER (whole ORDER BY value) - boards AS below,
    sum(value::DOUBLE * boards) OVER whole / total AS mean,
    below / total AS share_below,
    _wilson(below, total, -1) AS share_below_low,
    _wilson(below, total, 1) AS share_below_high
FROM _simulated
WHERE measure IN ('score', 'word_count')
WINDOW whole AS (PARTITION BY simulation_id, measure);
