-- What is a shortest ladder of one-letter changes to `end_word`, or without one to every word
-- that can be reached? With `add_drop`, a step may also add or drop a letter.
CREATE MACRO word_ladders(dict, start_word, end_word := NULL, add_drop := false) AS TABLE
SELECT word, steps, ladder, _countable(ladder_count, 'ladders') AS ladder_count, spelling
FROM (SELECT end_word::VARCHAR AS _end), _reached(dict, NULL, start_word, end_word, add_drop)
WHERE coalesce(word = _end, steps > 0)
ORDER BY steps, word;
