-- Which words are in only one of two dictionaries?
CREATE MACRO dictionary_diff(a, b) AS TABLE
WITH _given AS (SELECT a AS _a, b AS _b)
SELECT word, _a AS only_in, spelling FROM _given, _words_lacking(a, b)
UNION ALL
SELECT word, _b, spelling FROM _given, _words_lacking(b, a)
ORDER BY word;
