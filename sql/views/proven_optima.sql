-- Which highest scores are proven? A complete proof that found no board settles none.
CREATE VIEW proven_optima AS
SELECT * RENAME (best AS score) FROM _optima_of('points');
