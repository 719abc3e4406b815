-- Which steps can a chain take? Its first comes from the empty word. A recursive query should
-- read these in both of its terms, or DuckDB works the links out again at every step.
CREATE OR REPLACE MACRO _steps(dict, start_length, start_word, grow, toward) AS TABLE
SELECT '' AS parent, w.word
FROM _words_of(dict) w
WHERE CASE WHEN start_word IS NULL THEN length(w.word) = start_length ELSE w.word = start_word END
UNION ALL
FROM _links(dict, grow, toward);
