-- Which simulations are stored, and what did a board hold on average, with a 95% interval?
CREATE VIEW simulations AS
SELECT
    m.simulation_id AS simulation, n.dictionary, g.name AS game, m.size, m.dice, m.seed, m.boards,
    round(s.mean, 6) AS mean_score,
    round(s.mean - s.margin, 6) AS mean_score_low,
    round(s.mean + s.margin, 6) AS mean_score_high,
    s.median AS median_score,
    s.highest AS max_score,
    round(w.mean, 6) AS mean_word_count,
    round(w.mean - w.margin, 6) AS mean_word_count_low,
    round(w.mean + w.margin, 6) AS mean_word_count_high,
    w.median AS median_word_count,
    w.highest AS max_word_count
FROM _simulations m
JOIN _named n USING (edition_id)
JOIN _games g USING (game_id)
JOIN _summaries s ON s.simulation_id = m.simulation_id AND s.measure = 'score'
JOIN _summaries w ON w.simulation_id = m.simulation_id AND w.measure = 'word_count';
