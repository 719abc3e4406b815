-- Which helper lists can be named, though they have not been used yet?
CREATE VIEW _unlisted AS
SELECT name, 0 AS dictionary_id, builtin_edition AS edition_id
FROM _builtins
WHERE name NOT IN (SELECT name FROM _dictionaries);
