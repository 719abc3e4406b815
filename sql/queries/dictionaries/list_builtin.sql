-- Records the use of a helper list, so that its results have a name, unless that name is taken.
INSERT INTO _dictionaries (dictionary_id, name, version, edition_id, source, imported_at)
SELECT
    (SELECT coalesce(max(dictionary_id), 0) + 1 FROM _dictionaries),
    name, 1, edition_id, 'built in', $imported_at
FROM _unlisted
WHERE name = $name;
