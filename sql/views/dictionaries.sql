-- Which dictionaries are there?
CREATE VIEW dictionaries AS
SELECT n.dictionary AS name, e.word_count, e.checksum, n.fold, n.source, n.imported_at
FROM _named n JOIN _editions e USING (edition_id);
