-- For each word that grows in `dict`, which chain has the fewest words that `other` lacks?
CREATE OR REPLACE MACRO _chains_lacking(dict, other, start_length, start_word, grow) AS TABLE
WITH RECURSIVE
steps AS MATERIALIZED (
    SELECT s.parent, s.word, CASE WHEN o.word IS NULL THEN [s.word] ELSE [] END AS lacking
    FROM _steps(dict, start_length, start_word, grow, NULL::VARCHAR) s
    LEFT JOIN _words_of(other) o USING (word)
),
grown(word, chain, lacking) AS (
    SELECT word, word, lacking FROM steps WHERE parent = ''
    UNION ALL
    SELECT s.word, g.chain || ' > ' || s.word, g.lacking || s.lacking
    FROM grown g JOIN steps s ON s.parent = g.word
    QUALIFY row_number() OVER (PARTITION BY s.word ORDER BY len(g.lacking), g.chain) = 1
)
SELECT
    word, dict AS only_in, length(word) AS length, chain,
    array_to_string(lacking, ', ') AS missing_links
FROM grown;
