-- Which words are on each stored board?
CREATE VIEW found_words AS
SELECT
    s.board, n.dictionary, g.name AS game, w.word, f.points,
    _spelling(w.word, r.spellings) AS spelling
FROM _finds f
JOIN _scores s USING (edition_id, score_id)
JOIN _words w USING (edition_id, word_id)
JOIN _named n USING (edition_id)
JOIN _games g USING (game_id)
LEFT JOIN _respelt r USING (dictionary_id, word);
