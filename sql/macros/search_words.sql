-- Which words meet all of these conditions? In a pattern, ? or . is one letter, * is any number
-- of them, and [abc] or [^abc] a choice. In an anagram or a rack, ? is a blank.
CREATE MACRO search_words(
    dict, pattern := NULL, anagram := NULL, rack := NULL,
    min_length := NULL, max_length := NULL, not_in := NULL,
    includes := NULL, consists_of := NULL, vowels := NULL, vowel_letters := NULL,
    distinct_letters := NULL, anagram_count := NULL, points := NULL,
    has_hooks := NULL, lacks_hooks := NULL, definition := NULL, probability_rank := NULL, bag := NULL
) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict)),
_noted AS NOT MATERIALIZED (FROM _notes_of(dict)),
_given AS (
    SELECT
        anagram::VARCHAR AS _anagram, rack::VARCHAR AS _rack, includes::VARCHAR AS _includes,
        consists_of::VARCHAR AS _allowed, lower(definition::VARCHAR) AS _defined,
        coalesce(vowel_letters::VARCHAR, _vowel_letters()) AS _vowel_letters,
        coalesce(min_length, 0) AS _shortest, max_length::BIGINT AS _longest,
        _bounds(vowels) AS _vowels, _bounds(distinct_letters) AS _distinct,
        _bounds(anagram_count) AS _anagrams, _bounds(points) AS _points,
        _bounds(probability_rank) AS _ranks,
        _hook_sides(has_hooks::VARCHAR) AS _has, _hook_sides(lacks_hooks::VARCHAR) AS _lacks
),
_excluded AS (FROM _words_of(not_in::VARCHAR)),
_candidates AS MATERIALIZED (
    SELECT m.word, t.definition, t.spellings
    FROM _given, _matching(dict, pattern) m
    LEFT JOIN _excluded e USING (word) LEFT JOIN _noted t USING (word)
    -- A CASE keeps the order, so that the cheap tests come first.
    WHERE e.word IS NULL AND CASE
        WHEN length(word) < _shortest OR length(word) > _longest THEN false
        WHEN length(word) <> length(_anagram) OR trim(word, _allowed) <> '' THEN false
        WHEN _defined IS NOT NULL AND contains(lower(t.definition), _defined) IS NOT TRUE THEN false
        WHEN _anagram IS NOT NULL AND NOT _rack_spells(_anagram, word) THEN false
        WHEN _rack IS NOT NULL AND NOT _rack_spells(_rack, word) THEN false
        WHEN _includes IS NOT NULL AND NOT _has_letters(word, _includes) THEN false
        WHEN NOT _within(_count_among(word, _vowel_letters), _vowels) THEN false
        ELSE _within(list_unique(string_split(word, '')), _distinct)
    END
),
_same_length AS (
    SELECT word FROM _listing JOIN (SELECT DISTINCT length(word) AS n FROM _candidates) ON length(word) = n
),
_ranked AS MATERIALIZED (
    SELECT d.*, row_number() OVER (
        PARTITION BY length(word) ORDER BY d.combinations DESC, d.alphagram, word
    ) AS place
    FROM _draws('_same_length', bag) d
),
_wrong_families AS (
    SELECT alphagram FROM _given, _ranked WHERE _anagrams IS NOT NULL
    GROUP BY alphagram, _anagrams HAVING NOT _within(count(*), _anagrams)
),
_hook_rows AS (
    SELECT
        word,
        _alphagram(string_agg(letter, '') FILTER (side = 'front')) AS front_hooks,
        _alphagram(string_agg(letter, '') FILTER (side = 'back')) AS back_hooks
    FROM _hooks(dict, '_candidates') GROUP BY word
)
SELECT
    c.word, length(c.word) AS length, c.definition, r.alphagram, h.front_hooks, h.back_hooks,
    CASE
        WHEN tail.word IS NOT NULL THEN if(head.word IS NOT NULL, 'both', 'front')
        WHEN head.word IS NOT NULL THEN 'back'
    END AS inner_hooks,
    r.points, r.combinations, r.place AS probability_rank, _spelling(c.word, c.spellings) AS spelling
FROM _given, _candidates c
JOIN _ranked r ON r.word = c.word
LEFT JOIN _wrong_families w ON w.alphagram = r.alphagram
LEFT JOIN _hook_rows h ON h.word = c.word
LEFT JOIN _listing tail ON tail.word = substr(c.word, 2)
LEFT JOIN _listing head ON head.word = left(c.word, -1)
WHERE _within(r.points, _points) AND _within(r.place, _ranks)
    AND w.alphagram IS NULL
    AND (_has IS NULL OR _holds_on(_has, h.front_hooks IS NOT NULL, h.back_hooks IS NOT NULL))
    AND (_lacks IS NULL OR _holds_on(_lacks, h.front_hooks IS NULL, h.back_hooks IS NULL))
ORDER BY length(c.word) DESC, c.word;
