-- Points a name's next version to an edition.
INSERT INTO _dictionaries
    (dictionary_id, name, version, edition_id, notes_checksum, fold, source, imported_at)
SELECT
    coalesce(max(dictionary_id), 0) + 1, $name,
    coalesce(max(version) FILTER (name = $name), 0) + 1,
    $edition_id, $notes_checksum, $fold, $source, $imported_at
FROM _dictionaries
RETURNING dictionary_id, version;
