-- Which hooks has each old word in only one of two dictionaries? Short words come first.
SELECT
    only_in, any_value(spelling),
    string_agg(letter, '' ORDER BY letter) FILTER (side = 'front'),
    string_agg(letter, '' ORDER BY letter) FILTER (side = 'back')
FROM hook_diff($a, $b)
GROUP BY only_in, word
ORDER BY length(word), word;
