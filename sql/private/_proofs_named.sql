-- How far has each proof come, under each name of its dictionary?
CREATE VIEW _proofs_named AS
SELECT
    p.proof_id AS proof, n.dictionary, g.name AS game, p.size, p.at_least,
    CASE WHEN p.is_complete THEN 'proven' ELSE 'unfinished' END AS status,
    p.best, p.classes_done, p.classes, p.boards_covered, p.boards_possible,
    round(p.cpu_seconds, 3) AS cpu_seconds, p.objective, p.fixed
FROM _proof_coverage p JOIN _named n USING (edition_id) JOIN _games g USING (game_id);
