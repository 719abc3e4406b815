-- Which highest scores are proven? A complete proof that found no board settles none.
CREATE VIEW proven_optima AS
SELECT DISTINCT n.dictionary, g.name AS game, p.size, p.best AS score
FROM _proof_coverage p JOIN _named n USING (edition_id) JOIN _games g USING (game_id)
WHERE p.settles_best AND p.objective = 'points';
