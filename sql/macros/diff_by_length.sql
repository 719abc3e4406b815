-- How many words of each length are in only one of two dictionaries?
CREATE MACRO diff_by_length(a, b) AS TABLE
SELECT
    length(word) AS length,
    count(*) FILTER (only_in = _a) AS only_in_a,
    count(*) FILTER (only_in <> _a) AS only_in_b
FROM (SELECT a AS _a), dictionary_diff(a, b)
GROUP BY 1
ORDER BY 1;
