-- From which words could this one grow?
SELECT word FROM _words_toward($dict, $grow, [$word])
WHERE if($grow = 'anagram', _alphagram(word), word) IN (
    SELECT parent FROM _steps($dict, 0, NULL, $grow, [$word]) WHERE word = $word
)
ORDER BY word;
