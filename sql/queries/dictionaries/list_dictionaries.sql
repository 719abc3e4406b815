-- Which dictionaries are there, in order?
SELECT name, word_count, checksum, source FROM dictionaries ORDER BY name;
