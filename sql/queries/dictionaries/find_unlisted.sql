-- Which built-in list that is not among the dictionaries does this name mean, if any?
SELECT u.name, u.dictionary_id, u.edition_id, e.word_count, e.checksum
FROM _unlisted u JOIN _editions e USING (edition_id)
WHERE u.name = $name;
