-- Which tiles are in this bag, a list of {letter, count, points}? NULL is the English one.
CREATE MACRO _tiles(bag) AS TABLE
WITH _given AS (SELECT bag::STRUCT(letter VARCHAR, count INTEGER, points INTEGER)[] AS _bag)
SELECT unnest(_bag, recursive := true) FROM _given
UNION ALL
SELECT t.* FROM _given, english_bag() t WHERE _bag IS NULL;
