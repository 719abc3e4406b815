-- Whose chance changes most from simulation a to b, with a 95% interval?
--
-- On the same boards and in the same game, a word that both dictionaries have is on both or neither
-- of each pair. Only a word that one lacks can differ, and its interval is Wilson's for its own
-- chance. Otherwise the interval is Newcombe's, for independent samples.
CREATE MACRO compare_simulations(a, b) AS TABLE
WITH
given AS (SELECT a AS _a, b AS _b),
rolls AS (
    SELECT count(DISTINCT (game_id, size, faces, seed, boards)) = 1 AS are_paired
    FROM _simulations, given WHERE simulation_id IN (_a, _b)
),
-- Not a FULL JOIN, which DuckDB cannot run when an argument is a column.
_hits AS (
    SELECT
        word, max(if(simulation = _a, boards, 0)) AS hits_a,
        max(if(simulation = _b, boards, 0)) AS hits_b
    FROM simulated_words, given WHERE simulation IN (_a, _b) GROUP BY word
),
paired AS (
    SELECT word, hits_a, _simulated_boards(a) AS boards_a, hits_b, _simulated_boards(b) AS boards_b
    FROM _hits
),
-- How far each chance may be too high or too low.
margins AS (
    SELECT
        word, hits_a / boards_a AS chance_a, hits_b / boards_b AS chance_b,
        NOT are_paired OR hits_b = 0 AS counts_a, NOT are_paired OR hits_a = 0 AS counts_b,
        if(counts_a, chance_a - _wilson(hits_a, boards_a, -1), 0) AS below_a,
        if(counts_a, chance_a - _wilson(hits_a, boards_a, 1), 0) AS above_a,
        if(counts_b, chance_b - _wilson(hits_b, boards_b, -1), 0) AS below_b,
        if(counts_b, chance_b - _wilson(hits_b, boards_b, 1), 0) AS above_b
    FROM paired, rolls
)
SELECT
    word, chance_a, chance_b, chance_b - chance_a AS gain,
    gain - sqrt(below_b ^ 2 + above_a ^ 2) AS gain_low,
    gain + sqrt(above_b ^ 2 + below_a ^ 2) AS gain_high
FROM margins
ORDER BY abs(gain) DESC, word;
