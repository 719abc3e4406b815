-- Which words can be grown in only one of two dictionaries, and which links does the other lack?
CREATE OR REPLACE MACRO chain_diff(
    a, b, start_length := 2, start_word := NULL, grow := 'ends'
) AS TABLE
FROM (
    FROM _chains_lacking(a, b, start_length, start_word, grow)
    UNION ALL
    FROM _chains_lacking(b, a, start_length, start_word, grow)
)
QUALIFY count(*) OVER (PARTITION BY word) = 1
ORDER BY length DESC, word;
