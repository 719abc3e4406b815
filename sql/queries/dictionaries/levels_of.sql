-- How common are those of these words that ENABLE has?
SELECT word, level FROM _levels WHERE word IN (SELECT unnest(string_split($lines, chr(10))));
