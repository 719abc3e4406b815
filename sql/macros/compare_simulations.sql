-- Whose chance changes most from simulation a to b? The 95% interval of the gain is Newcombe's.
CREATE MACRO compare_simulations(a, b) AS TABLE
WITH
given AS (SELECT a AS _a, b AS _b),
paired AS (
    SELECT
        word,
        coalesce(in_a.boards, 0) AS hits_a, _simulated_boards(a) AS boards_a,
        coalesce(in_b.boards, 0) AS hits_b, _simulated_boards(b) AS boards_b
    FROM (FROM simulated_words WHERE simulation = (SELECT _a FROM given)) in_a
    FULL JOIN (FROM simulated_words WHERE simulation = (SELECT _b FROM given)) in_b USING (word)
)
SELECT
    word, hits_a / boards_a AS chance_a, hits_b / boards_b AS chance_b,
    chance_b - chance_a AS gain,
    gain - sqrt(
        (chance_b - _wilson(hits_b, boards_b, -1)) ^ 2
        + (chance_a - _wilson(hits_a, boards_a, 1)) ^ 2
    ) AS gain_low,
    gain + sqrt(
        (chance_b - _wilson(hits_b, boards_b, 1)) ^ 2
        + (chance_a - _wilson(hits_a, boards_a, -1)) ^ 2
    ) AS gain_high
FROM paired
ORDER BY abs(gain) DESC, word;
