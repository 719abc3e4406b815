-- Which proofs are stored, about points or about words, the latest first?
SELECT
    proof, dictionary, game, size, objective, at_least, status, best, classes_done, classes, fixed
FROM _proofs_named
WHERE dictionary = coalesce($dictionary, dictionary)
ORDER BY proof DESC, dictionary
LIMIT $limit;
