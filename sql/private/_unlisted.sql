-- Which built-in lists can be named, though they are not among the dictionaries yet?
CREATE VIEW _unlisted AS
SELECT name, 0 AS dictionary_id, builtin_edition AS edition_id
FROM _builtins
WHERE name NOT IN (SELECT name FROM _dictionaries);
