-- Adds a run of an edition's words. One joined text loads far faster than rows or a list.
INSERT INTO _words (edition_id, word_id, word)
SELECT $edition_id, $first + generate_subscripts(run, 1) - 1, unnest(run)
FROM (SELECT string_split($lines, chr(10)) AS run);
