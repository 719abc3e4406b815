-- For each word in this list: is it in the dictionary, and with which hooks, anagrams and chain?
CREATE OR REPLACE MACRO lookup_words(dict, words) AS TABLE
WITH
asked AS (
    FROM (SELECT unnest(words), generate_subscripts(words, 1), dict) listed(word, place, source)
),
grown AS (FROM _grown(dict, 2, NULL::VARCHAR, 'ends', array_to_string(words, ' '))),
pool AS MATERIALIZED (
    FROM _words_of(dict) w
    WHERE length(w.word) IN (SELECT unnest([length(word), length(word) + 1]) FROM asked)
),
fronts AS (
    SELECT substr(word, 2) AS word, string_agg(left(word, 1), '' ORDER BY word) AS front_hooks
    FROM pool WHERE substr(word, 2) IN (SELECT word FROM asked) GROUP BY 1
),
backs AS (
    SELECT left(word, -1) AS word, string_agg(right(word, 1), '' ORDER BY word) AS back_hooks
    FROM pool WHERE left(word, -1) IN (SELECT word FROM asked) GROUP BY 1
),
same_letters AS MATERIALIZED (
    FROM pool WHERE trim(word, (SELECT string_agg(word, '') FROM asked)) = ''
),
anagram_lists AS (
    SELECT q.place, string_agg(s.word, ' ' ORDER BY s.word) AS anagrams
    FROM asked q JOIN same_letters s ON _sorted_letters(s.word) = _sorted_letters(q.word)
    WHERE s.word <> q.word
    GROUP BY q.place
)
SELECT
    q.word, q.source AS dictionary, p.word IS NOT NULL AS found,
    f.front_hooks, k.back_hooks, s.anagrams, g.chain, t.spellings, t.frequency, t.definition
FROM asked q
LEFT JOIN pool p USING (word)
LEFT JOIN fronts f USING (word)
LEFT JOIN backs k USING (word)
LEFT JOIN anagram_lists s USING (place)
LEFT JOIN grown g USING (word)
LEFT JOIN _notes_of(dict) t USING (word)
ORDER BY q.place;
