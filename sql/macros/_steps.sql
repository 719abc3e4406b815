-- Which steps can a chain take? Its first comes from the empty word. A recursive query should
-- read these in both of its terms, or DuckDB works the links out again at every step.
CREATE OR REPLACE MACRO _steps(dict, start_length, start_word, grow, targets) AS TABLE
FROM (
    SELECT '', _word
    FROM _words_of(dict) _w(_word)
    WHERE CASE WHEN start_word IS NULL THEN length(_word) = start_length ELSE _word = start_word END
) seeds(parent, word)
UNION ALL
FROM _links(dict, grow, targets);
