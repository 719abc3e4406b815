-- Is this a word, and from which words could it grow?
SELECT
    $word IN (FROM _words_of($dict)),
    (SELECT list(parent ORDER BY parent) FROM _links($dict, $grow, $word) WHERE word = $word);
