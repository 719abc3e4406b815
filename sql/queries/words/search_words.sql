-- Which words meet these conditions, in this order? The macro takes the first of the lists $not_in
-- and $definition, and the rest filter its rows.
FROM search_words(
    $dict, pattern := $pattern, anagram := $anagram, rack := $rack,
    min_length := greatest($min_length, $length), max_length := least($max_length, $length),
    not_in := ($not_in::VARCHAR[])[1], includes := $includes, consists_of := $consists_of,
    vowels := $vowels, vowel_letters := $vowel_letters, distinct_letters := $distinct_letters,
    anagram_count := $anagram_count, points := $points,
    has_hooks := $has_hooks, lacks_hooks := $lacks_hooks, definition := ($definition::VARCHAR[])[1],
    probability_rank := $probability_rank, bag := $bag
)
WHERE word NOT IN (
    SELECT entry.word FROM unnest(($not_in::VARCHAR[])[2:]) other(name), dictionary_entries(other.name) entry
)
AND list_bool_and([contains(lower(definition), lower(part)) FOR part IN $definition::VARCHAR[]]) IS NOT FALSE
ORDER BY
    CASE $sort WHEN 'length' THEN length WHEN 'points' THEN points WHEN 'probability' THEN combinations END DESC,
    CASE $sort WHEN 'probability' THEN alphagram END,
    word
LIMIT $limit;
