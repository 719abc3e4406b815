-- Which chains does a report draw? The longest, topped up to `least` with the next longest that
-- are no step on the way to a longer word, and how many of the longest there are in all.
WITH grown AS MATERIALIZED (SELECT word, length, chain FROM word_chains($dict))
SELECT chain, length, count(*) OVER (PARTITION BY length) AS equals
FROM grown
WHERE word NOT IN (SELECT string_split(chain, ' > ')[-2] FROM grown WHERE contains(chain, '>'))
QUALIFY length = max(length) OVER () OR row_number() OVER (ORDER BY length DESC, word) <= $least
ORDER BY length DESC, word
LIMIT $limit;
