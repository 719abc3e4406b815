-- The rows of _looked_up, for a list of words in one dictionary.
CREATE MACRO _looked_up_in(dict, words, others, bag) AS TABLE
WITH
_own AS MATERIALIZED (FROM _dictionary(dict)),
_asked AS MATERIALIZED (
    FROM (SELECT unnest(words::VARCHAR[]), generate_subscripts(words, 1), dict) _(word, place, source)
    LEFT JOIN _own ON true
),
_compared AS MATERIALIZED (
    SELECT DISTINCT d.edition_id
    FROM (SELECT unnest(others::VARCHAR[]) AS _name), _dictionary(_name) d
),
_pool AS NOT MATERIALIZED (
    SELECT edition_id, word
    FROM (SELECT edition_id FROM _own UNION FROM _compared) JOIN _words USING (edition_id)
)
FROM _looked_up('_asked', '_compared', '_pool', bag);
