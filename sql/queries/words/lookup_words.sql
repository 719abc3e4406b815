-- What does this dictionary know of these words?
FROM lookup_words($dict, string_split($words, ' '));
