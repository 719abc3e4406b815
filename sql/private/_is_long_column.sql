-- Is this a long list in a column? DuckDB copies such an argument into every row that a macro works
-- on, which takes minutes, so its words are passed on singly. alias() tells a column from a literal
-- or a subquery.
CREATE MACRO _is_long_column(words) AS
alias(words) <> 'SUBQUERY' AND regexp_full_match(alias(words), '\w+') AND coalesce(len(words), 0) > 50;
