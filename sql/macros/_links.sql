-- Which word grows into which by one letter? One equi-join for each place that the letter can
-- go: a single join with OR would be a nested loop. `targets` keeps only words that can lead to them.
CREATE OR REPLACE MACRO _links(dict, grow, targets) AS TABLE
WITH
near AS (
    FROM _words_of(dict) _w(_word)
    WHERE CASE
        WHEN grow NOT IN ('ends', 'front', 'back', 'anywhere')
            THEN error('grow must be ends, front, back or anywhere')
        WHEN targets IS NULL THEN true
        WHEN grow = 'anywhere' THEN trim(_word, targets) = ''
        ELSE contains(targets, _word)
    END
),
pool AS MATERIALIZED (SELECT _word AS word FROM near)
SELECT p.word AS parent, c.word
FROM pool c JOIN pool p ON p.word = substr(c.word, 2)
WHERE grow <> 'back'
UNION
SELECT p.word, c.word
FROM pool c JOIN pool p ON p.word = left(c.word, -1)
WHERE grow <> 'front'
UNION
SELECT p.word, c.word
FROM (
    SELECT word, unnest(range(2, length(word))) AS cut FROM pool WHERE grow = 'anywhere'
) c JOIN pool p ON p.word = substr(c.word, 1, c.cut - 1) || substr(c.word, c.cut + 1);
