-- Which words meet all of these conditions? In a pattern, ? or . is one letter, * is any number
-- of them, and [abc] or [^abc] a choice. In an anagram or a rack, ? is a blank.
CREATE OR REPLACE MACRO search_words(
    dict, pattern := NULL, anagram := NULL, rack := NULL,
    min_length := NULL, max_length := NULL, not_in := NULL
) AS TABLE
WITH
matching AS (
    FROM _words_of(dict) _w(_word)
    WHERE length(_word) >= coalesce(min_length, 0)
        AND (max_length IS NULL OR length(_word) <= max_length)
        AND (pattern IS NULL OR regexp_full_match(_word, replace(
            replace(regexp_replace(pattern, '[\\(){}|+$]', '\\\0', 'g'), '?', '.'), '*', '.*'
        )))
        AND (anagram IS NULL OR length(_word) = length(anagram::VARCHAR))
        AND (anagram IS NULL OR _rack_spells(anagram::VARCHAR, _word))
        AND (rack IS NULL OR _rack_spells(rack::VARCHAR, _word))
),
excluded AS (FROM _words_of(not_in::VARCHAR)),
notes AS (FROM _notes_of(dict))
SELECT _word AS word, length(_word) AS length, t.definition
FROM matching
LEFT JOIN excluded e ON e.word = _word
LEFT JOIN notes t ON t.word = _word
WHERE e.word IS NULL
ORDER BY length(_word) DESC, _word;
