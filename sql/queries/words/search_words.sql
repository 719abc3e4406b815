-- Which words meet these conditions?
FROM search_words(
    $dict, pattern := $pattern, anagram := $anagram, rack := $rack,
    min_length := $min_length, max_length := $max_length, not_in := $not_in
);
