-- Does ENABLE have most of this edition's words, or this edition most of the commonest words?
SELECT
    count(l.word) * 2 > count(*)
    OR count(*) FILTER (l.level = 10) * 10 > (SELECT count(*) * 9 FROM _levels WHERE level = 10)
FROM _words w LEFT JOIN _levels l USING (word)
WHERE w.edition_id = $edition_id;
