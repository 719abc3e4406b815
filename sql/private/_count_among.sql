-- How many of a word's letters are among these?
CREATE MACRO _count_among(spelled, letters) AS
len(list_filter(string_split(spelled, ''), lambda _letter: contains(letters, _letter)));
