-- What do a word and its anagrams have in common? Their letters, in the order of Unicode.
CREATE MACRO _alphagram(spelled) AS
list_aggregate(list_sort(string_split(spelled, '')), 'string_agg', '');
