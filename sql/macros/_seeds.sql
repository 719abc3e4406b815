-- Which words do chains start from?
CREATE OR REPLACE MACRO _seeds(dict, start_length, start_word) AS TABLE
SELECT w.word
FROM _words_of(dict) w
WHERE CASE WHEN start_word IS NULL THEN length(w.word) = start_length ELSE w.word = start_word END;
