-- How much is stored?
SELECT
    (SELECT count(*) FROM _dictionaries ANTI JOIN _helper_lists USING (dictionary_id)) AS dictionaries,
    (SELECT count(*) FROM _scores) AS scores,
    (SELECT count(*) FROM _finds) AS found_words;
