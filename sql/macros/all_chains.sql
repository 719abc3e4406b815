-- What is every chain of each word in this list?
CREATE MACRO all_chains(
    dict, words, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
FROM _chains_to(dict, if(_is_long_column(words), [], words), start_length, start_word, grow)
UNION ALL
SELECT _chain.*
FROM
    (SELECT DISTINCT unnest(words) AS _asked_word WHERE _is_long_column(words)),
    _chains_to(dict, [_asked_word], start_length, start_word, grow) _chain
ORDER BY length DESC, word, chain;
