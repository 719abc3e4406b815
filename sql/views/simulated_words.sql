-- What is each word's chance of being on a board, with a 95% interval? Unseen words have no row.
CREATE VIEW simulated_words AS
SELECT
    c.simulation_id AS simulation, w.word, c.boards,
    c.boards / m.boards AS chance,
    _wilson(c.boards, m.boards, -1) AS chance_low,
    _wilson(c.boards, m.boards, 1) AS chance_high
FROM _simulated c
JOIN _simulations m USING (edition_id, simulation_id)
JOIN _words w ON w.edition_id = c.edition_id AND w.word_id = c.value
WHERE c.measure = 'word_id';
