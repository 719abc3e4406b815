-- Which words can be grown in only one of two dictionaries, and which links does the other lack?
CREATE MACRO chain_diff(
    a, b, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
WITH
_given AS (SELECT a AS _a, b AS _b)
FROM (
    SELECT word, _a AS only_in, length, chain, missing_links, spelling
    FROM _given, _chains_lacking(a, b, start_length, start_word, grow)
    UNION ALL
    SELECT word, _b, length, chain, missing_links, spelling
    FROM _given, _chains_lacking(b, a, start_length, start_word, grow)
)
QUALIFY count(*) OVER (PARTITION BY word) = 1
ORDER BY length DESC, word;
