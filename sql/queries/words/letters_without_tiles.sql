-- Which letters of this dictionary has the bag no tile for?
SELECT list(DISTINCT letter ORDER BY letter)
FROM (SELECT DISTINCT unnest(string_split(word, '')) AS letter FROM _words_of($dict))
WHERE letter NOT IN (SELECT letter FROM _tiles($bag));
