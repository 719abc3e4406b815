-- Which words meet all of these conditions? In a pattern, ? or . is one letter, * is any number
-- of them, and [abc] or [^abc] a choice. In an anagram or a rack, ? is a blank.
CREATE OR REPLACE MACRO search_words(
    dict, pattern := NULL, anagram := NULL, rack := NULL,
    min_length := NULL, max_length := NULL, not_in := NULL
) AS TABLE
SELECT w.word, length(w.word) AS length, t.definition
FROM _words_of(dict) w
ANTI JOIN _words_of(not_in::VARCHAR) USING (word)
LEFT JOIN _notes_of(dict) t USING (word)
WHERE length(w.word) >= coalesce(min_length, 0)
    AND (max_length IS NULL OR length(w.word) <= max_length)
    AND (pattern IS NULL OR regexp_full_match(
        w.word,
        replace(replace(regexp_replace(pattern, '[\\(){}|+$]', '\\\0', 'g'), '?', '.'), '*', '.*')
    ))
    AND (anagram IS NULL OR length(w.word) = length(anagram::VARCHAR))
    AND (anagram IS NULL OR _rack_spells(anagram::VARCHAR, w.word))
    AND (rack IS NULL OR _rack_spells(rack::VARCHAR, w.word))
ORDER BY length DESC, w.word;
