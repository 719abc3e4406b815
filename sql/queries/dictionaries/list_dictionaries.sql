-- Which dictionaries does "every dictionary" mean, in order? A helper list is used only when named.
SELECT name, word_count, checksum, source FROM dictionaries
WHERE name NOT IN (SELECT dictionary FROM _helper_lists)
ORDER BY name;
