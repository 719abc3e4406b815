-- Which words does this dictionary have, and under which numbers?
CREATE MACRO _numbered_words(dict) AS TABLE
SELECT _number AS id, _word AS word
FROM (SELECT edition_id, word_id, word FROM _words) _w(_id, _number, _word)
WHERE _id = _edition(dict);
