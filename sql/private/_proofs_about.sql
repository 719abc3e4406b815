-- How far has each proof about all the boards of a size come, for points or for words?
CREATE MACRO _proofs_about(counted) AS TABLE
SELECT
    proof, dictionary, game, size, at_least, status, best, classes_done, classes, boards_covered,
    boards_possible, cpu_seconds
FROM _proofs_named WHERE objective = counted AND fixed IS NULL;
