-- Which words meet these conditions?
FROM search_words(
    $dict, pattern := $pattern, anagram := $anagram, rack := $rack,
    min_length := greatest($min_length, $length), max_length := least($max_length, $length),
    not_in := $not_in
);
