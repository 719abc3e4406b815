-- How is this word grown?
FROM word_chains(
    $dict, start_length := $start_length, start_word := $start_word, grow := $grow, _toward := [$word]
)
WHERE word = $word;
