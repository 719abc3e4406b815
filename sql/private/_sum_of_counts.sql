-- What do these counts of chains add up to? NULL stands for more than a HUGEINT holds. They are
-- added in halves, because a plain sum that overflows would stop the whole query.
CREATE MACRO _sum_of_counts(counts) AS CASE
    WHEN count(counts) = count(*) AND sum(counts::DOUBLE) < 1.7e38
    THEN (sum(counts >> 64) << 64) + sum(counts & 18446744073709551615)
END;
