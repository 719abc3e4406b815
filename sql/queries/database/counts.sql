-- How much is stored?
SELECT
    (SELECT count(*) FROM _dictionaries) AS dictionaries,
    (SELECT count(*) FROM _scores) AS scores,
    (SELECT count(*) FROM _finds) AS found_words;
