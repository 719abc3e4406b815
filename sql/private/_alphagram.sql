-- What do a word and its anagrams have in common? Their letters, in the order of Unicode.
-- In DuckDB 2, empty text has no letters to join, which gives NULL.
CREATE MACRO _alphagram(spelled) AS
coalesce(list_aggregate(list_sort(string_split(spelled, '')), 'string_agg', ''), spelled);
