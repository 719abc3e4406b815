-- How many words of each length does this dictionary have?
SELECT length(word), count(*) FROM _words_of($dict) GROUP BY 1 ORDER BY 1;
