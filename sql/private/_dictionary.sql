-- Which dictionary does this name mean? An unknown name is an error, not an empty answer.
-- An argument is pasted in as it was written, so a caller's column called name or word would be
-- captured by one of ours. Wherever a macro reads an argument, its own columns start with _,
-- and so do its CTEs, which would capture the tables of a subquery. When an argument is a column,
-- DuckDB 1.5 gives IN and EXISTS the rows of a CTE for all its values at once, so macros use joins
-- wherever too many rows would change the answer.
CREATE MACRO _dictionary(dict) AS TABLE
SELECT _id AS dictionary_id, _edition AS edition_id
FROM (
    SELECT any_value(_id) AS _id, any_value(_edition) AS _edition
    FROM (
        SELECT dictionary_id, edition_id, dictionary, name || '@' || version FROM _named
        UNION ALL
        SELECT dictionary_id, edition_id, name, name FROM _unlisted
    ) _n(_id, _edition, _label, _numbered)
    WHERE lower(dict) IN (_label, _numbered)
)
WHERE CASE
    WHEN _edition IS NOT NULL OR dict IS NULL THEN true
    ELSE error('unknown dictionary ''' || dict || '''; the view dictionaries lists them')
END;
