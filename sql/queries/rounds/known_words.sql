-- Which of these words does the edition have?
SELECT word FROM _words
WHERE edition_id = $edition_id AND word IN (SELECT unnest(string_split($lines, chr(10))));
