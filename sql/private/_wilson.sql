-- Where does the 95% Wilson interval of a share end? `side` is -1 for low and 1 for high.
CREATE MACRO _wilson(hits, trials, side) AS
CASE
    WHEN side < 0 AND hits = 0 THEN 0
    WHEN side > 0 AND hits = trials THEN 1
    ELSE (hits + 1.96 ^ 2 / 2 + side * 1.96 * sqrt(hits * (1 - hits / trials) + 1.96 ^ 2 / 4))
        / (trials + 1.96 ^ 2)
END;
