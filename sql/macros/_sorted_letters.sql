-- What do a word and its anagrams have in common?
CREATE OR REPLACE MACRO _sorted_letters(spelled) AS list_sort(string_split(spelled, ''));
