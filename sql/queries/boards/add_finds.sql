-- Adds the registered words of new scores.
INSERT INTO _finds (edition_id, score_id, word_id, points)
SELECT $edition_id, score_id, word_id, points FROM batch_finds;
