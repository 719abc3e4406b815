-- How many words of each length are in only one of two dictionaries?
FROM diff_by_length($a, $b);
