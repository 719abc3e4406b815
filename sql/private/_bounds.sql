-- Which least and greatest number does a range such as 3, '3-5', '3-' or '-5' allow?
CREATE MACRO _bounds(written) AS CASE
    WHEN written IS NULL THEN NULL
    WHEN regexp_full_match(written::VARCHAR, '\d+-?\d*|-\d+') THEN [
        coalesce(nullif(split_part(written::VARCHAR, '-', 1), '')::BIGINT, 0),
        coalesce(nullif(split_part(written::VARCHAR, '-', -1), '')::BIGINT, 9223372036854775807)
    ]
    ELSE error(written || ' is not a range; write 3, ''3-5'', ''3-'' or ''-5''')
END;
