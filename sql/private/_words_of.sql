-- Which words does this dictionary have?
CREATE MACRO _words_of(dict) AS TABLE
SELECT _word AS word
FROM (FROM (SELECT edition_id, word FROM _words) _w(_id, _word) WHERE _id = _edition(dict));
