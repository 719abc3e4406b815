-- Which dictionary and edition does this name mean, if any?
SELECT n.dictionary, n.dictionary_id, n.edition_id, e.word_count, e.checksum, n.notes_checksum, n.fold
FROM _named n JOIN _editions e USING (edition_id)
WHERE $name IN (n.dictionary, n.name || '@' || n.version);
