-- Which words meet these conditions, in this order?
FROM search_words(
    $dict, pattern := $pattern, anagram := $anagram, rack := $rack,
    min_length := greatest($min_length, $length), max_length := least($max_length, $length),
    not_in := $not_in, includes := $includes, consists_of := $consists_of,
    vowels := $vowels, vowel_letters := $vowel_letters, distinct_letters := $distinct_letters,
    anagram_count := $anagram_count, points := $points,
    has_hooks := $has_hooks, lacks_hooks := $lacks_hooks, definition := $definition,
    probability_rank := $probability_rank, bag := $bag
)
ORDER BY
    CASE $sort WHEN 'length' THEN length WHEN 'points' THEN points WHEN 'probability' THEN combinations END DESC,
    CASE $sort WHEN 'probability' THEN alphagram END,
    word
LIMIT $limit;
