-- The rows of lookup_words, each with its word's `place` in the list.
--
-- The words asked for meet the dictionary in inner equi-joins only. DuckDB then reads it once,
-- even if the list differs for each row of another table.
CREATE MACRO _looked_up(dict, words, others, bag) AS TABLE
WITH
_listing AS NOT MATERIALIZED (FROM _words_of(dict)),
_noted AS NOT MATERIALIZED (FROM _notes_of(dict)),
_asked AS MATERIALIZED (
    FROM (SELECT unnest(words), generate_subscripts(words, 1), dict) _(word, place, source)
),
_stems AS MATERIALIZED (SELECT DISTINCT word FROM _asked),
_related AS MATERIALIZED (
    FROM _hooks(dict, '_stems')
    UNION ALL
    SELECT q.word, 'anagram', w.word, w.word
    FROM _stems q JOIN _listing w ON _letters_hash(w.word) = _letters_hash(q.word)
    WHERE CASE WHEN w.word <> q.word THEN _alphagram(w.word) = _alphagram(q.word) END
),
_compared AS MATERIALIZED (
    SELECT DISTINCT d.edition_id
    FROM (SELECT unnest(others::VARCHAR[]) AS _name), _dictionary(_name) d
),
_unshared AS (
    SELECT DISTINCT r.hooked
    FROM _related r CROSS JOIN _compared c
    LEFT JOIN (
        SELECT w.edition_id, w.word
        FROM _compared JOIN _words w USING (edition_id)
        JOIN (SELECT DISTINCT hooked FROM _related) ON w.word = hooked
    ) w ON w.edition_id = c.edition_id AND w.word = r.hooked
    WHERE w.word IS NULL
),
_joined AS (
    SELECT
        word, side, string_agg(letter, ' ' ORDER BY letter) AS every,
        string_agg(letter, ' ' ORDER BY letter) FILTER (u.hooked IS NOT NULL) AS unshared
    FROM _related LEFT JOIN _unshared u USING (hooked)
    GROUP BY word, side
),
_chained AS (SELECT word, chain FROM word_chains(dict, _toward := words)),
_drawn AS (FROM _draws('_stems', bag)),
_entries AS (
    SELECT word, t.spellings, t.frequency, t.definition
    FROM _stems JOIN _listing USING (word) LEFT JOIN _noted t USING (word)
)
SELECT
    q.word, q.source AS dictionary, e.word IS NOT NULL AS found,
    replace(f.every, ' ', '') AS front_hooks, replace(k.every, ' ', '') AS back_hooks,
    s.every AS anagrams, g.chain, e.spellings, e.frequency, e.definition,
    replace(f.unshared, ' ', '') AS unshared_front_hooks,
    replace(k.unshared, ' ', '') AS unshared_back_hooks, s.unshared AS unshared_anagrams,
    d.points, d.combinations, _spelling(q.word, e.spellings) AS spelling, q.place
FROM _asked q
LEFT JOIN _entries e ON e.word = q.word
LEFT JOIN _joined f ON f.word = q.word AND f.side = 'front'
LEFT JOIN _joined k ON k.word = q.word AND k.side = 'back'
LEFT JOIN _joined s ON s.word = q.word AND s.side = 'anagram'
LEFT JOIN _chained g ON g.word = q.word
LEFT JOIN _drawn d ON d.word = q.word;
