-- Drops one version, or all versions of a name, but never the built-in list.
DELETE FROM _dictionaries
WHERE $name IN (name, name || '@' || version) AND dictionary_id <> 1
RETURNING dictionary_id;
