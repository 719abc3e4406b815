-- Which words does this dictionary have?
CREATE OR REPLACE MACRO _words_of(dict) AS TABLE
SELECT w.word FROM _words w WHERE w.edition_id = _edition(dict);
