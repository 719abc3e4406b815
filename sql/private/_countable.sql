-- This count, or an error if it overflowed. Only a query that reads it fails.
CREATE MACRO _countable(total, things) AS coalesce(total, error(
    'there are too many ' || things || ' to count, over 10^38; ask for shorter ones'
));
