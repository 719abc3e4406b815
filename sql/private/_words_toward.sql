-- Which words could lie on a chain to one of the list `targets`? With NULL, all of them.
CREATE MACRO _words_toward(dict, grow, targets) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict)),
_given AS (SELECT targets::VARCHAR[] AS _targets, grow IN ('anywhere', 'anagram') AS _inside),
_listed AS (
    SELECT w.word, _inside
    FROM (SELECT unnest(_targets) AS word, _inside FROM _given) JOIN _listing w USING (word)
),
_substrings AS (
    SELECT DISTINCT left(suffix, unnest(range(1, length(suffix) + 1))) AS word
    FROM (
        SELECT substr(word, unnest(range(1, length(word) + 1))) AS suffix FROM _listed WHERE NOT _inside
    )
),
_letters AS (
    SELECT string_agg(DISTINCT letter, '') AS allowed, max(length(word)) AS longest
    FROM (SELECT word, unnest(string_split(word, '')) AS letter FROM _listed WHERE _inside)
    HAVING count(*) > 0
)
SELECT w.word FROM _given, _listing w WHERE _targets IS NULL
UNION ALL
SELECT w.word FROM _substrings JOIN _listing w USING (word)
UNION ALL
SELECT w.word FROM _letters, _listing w
WHERE length(w.word) <= longest AND trim(w.word, allowed) = '';
