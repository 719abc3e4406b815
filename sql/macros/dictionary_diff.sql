-- Which words are in only one of two dictionaries?
CREATE OR REPLACE MACRO dictionary_diff(a, b) AS TABLE
SELECT word, CASE WHEN in_b.word IS NULL THEN a ELSE b END AS only_in
FROM _words_of(a) in_a FULL JOIN _words_of(b) in_b USING (word)
WHERE in_a.word IS NULL OR in_b.word IS NULL
ORDER BY word;
