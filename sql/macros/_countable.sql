-- This count of chains, or an error if it overflowed. Only a query that reads the count fails.
CREATE OR REPLACE MACRO _countable(chain_count) AS coalesce(
    chain_count,
    error('there are too many chains to count, over 10^38; start from a longer word or ask for a shorter one')
);
