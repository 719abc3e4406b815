-- Which words match this pattern, or all for NULL? Each search reads many words as lines, since
-- DuckDB compiles a pattern that is not a literal again for every row.
CREATE MACRO _matching(dict, pattern) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict)),
_given AS (SELECT pattern::VARCHAR AS _pattern),
_translated AS (
    SELECT '(?m)^' || replace(replace(replace(
        regexp_replace(_pattern, '[\\(){}|+$]', '\\\0', 'g'), '?', '.'), '*', '.*'), '[^', '[^\n'
    ) || '$' AS regex
    FROM _given WHERE _pattern IS NOT NULL
),
_pages AS (
    SELECT regex, string_agg(word, chr(10)) AS lines
    FROM _translated, _listing GROUP BY regex, length(word)
)
SELECT word FROM _given, _listing WHERE _pattern IS NULL
UNION ALL
SELECT unnest(regexp_extract_all(lines, regex)) FROM _pages;
