-- How frequent are these words, as far as the dictionary says?
SELECT word, frequency FROM _notes
WHERE dictionary_id = $dictionary_id AND frequency IS NOT NULL
    AND word IN (SELECT unnest(string_split($lines, chr(10))));
