-- What is every chain of these words?
FROM all_chains(
    $dict, string_split($words, ' '),
    start_length := $start_length, start_word := $start_word, grow := $grow
);
