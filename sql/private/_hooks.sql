-- Which letters make another word when put before or after a word in the table `stems`?
CREATE MACRO _hooks(dict, stems) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict))
SELECT s.word, 'front' AS side, left(w.word, 1) AS letter, w.word AS hooked
FROM query_table(stems) s JOIN _listing w ON substr(w.word, 2) = s.word
UNION ALL
SELECT s.word, 'back', right(w.word, 1), w.word
FROM query_table(stems) s JOIN _listing w ON left(w.word, -1) = s.word;
