-- Is this dictionary a built-in helper list?
SELECT $dictionary_id IN (SELECT dictionary_id FROM _helper_lists);
