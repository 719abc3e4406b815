-- A number that anagrams share, and other words hardly ever. It costs a quarter of an alphagram.
CREATE MACRO _letters_hash(spelled) AS
list_sum(list_transform(string_split(spelled, ''), lambda _letter: (hash(_letter) >> 8)::BIGINT));
