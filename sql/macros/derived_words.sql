-- Which words are in any of `sources`, in none of `minus`, and in all of `only_in`?
CREATE MACRO derived_words(
    sources, minus := [], only_in := [], min_frequency := NULL
) AS TABLE
WITH
_lists AS (
    SELECT
        l.place, d.dictionary_id, d.edition_id,
        CASE
            WHEN l.place <= len(sources) THEN 'take'
            WHEN l.place <= len(sources) + len(minus) THEN 'minus'
            ELSE 'only'
        END AS role
    FROM
        unnest(sources::VARCHAR[] || minus::VARCHAR[] || only_in::VARCHAR[])
            WITH ORDINALITY l(listed, place),
        _dictionary(l.listed) d
),
_listed_words AS (
    SELECT l.place, l.role, w.word, t.definition, t.frequency, t.spellings
    FROM _lists l JOIN _words w USING (edition_id) LEFT JOIN _notes t USING (dictionary_id, word)
)
FROM _derive('_listed_words', min_frequency);
