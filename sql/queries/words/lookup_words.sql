-- What does this dictionary know of these words?
FROM lookup_words(
    $dict, string_split($words, ' '), others := string_split($others, chr(0)), bag := $bag
);
