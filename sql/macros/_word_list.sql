-- This list of words, unless it is a long one in a column: DuckDB would copy that into every row
-- that it works on, and take minutes. alias() tells a column from a literal or a subquery.
CREATE OR REPLACE MACRO _word_list(words) AS CASE
    WHEN len(words) > 200 AND alias(words) <> 'SUBQUERY' AND regexp_full_match(alias(words), '\w+')
    THEN error('give a list of over 200 words as a subquery, (SELECT list(word) FROM t), not a column')
    ELSE words
END;
