-- Notes an optimization's boards, which come a line each, best first.
INSERT INTO _search_boards (edition_id, search_id, place, board)
SELECT $edition_id, $number, generate_subscripts(run, 1), unnest(run)
FROM (SELECT string_split($boards, chr(10)) AS run);
