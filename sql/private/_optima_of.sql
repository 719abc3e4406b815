-- Which highest scores, or word counts, are proven for a whole size?
CREATE MACRO _optima_of(counted) AS TABLE
SELECT DISTINCT n.dictionary, g.name AS game, p.size, p.best
FROM _proof_coverage p JOIN _named n USING (edition_id) JOIN _games g USING (game_id)
WHERE p.settles_best AND p.objective = counted AND p.fixed IS NULL;
