-- Which are the longest words that grow in only one of two dictionaries, and how many do in all?
SELECT only_in, count(*) OVER (PARTITION BY only_in), spelling, missing_links
FROM chain_diff($a, $b)
QUALIFY row_number() OVER (PARTITION BY only_in ORDER BY length DESC, word) <= $limit
ORDER BY length DESC, word;
