-- Which dictionary does this name mean? An unknown name is an error, not an empty answer.
CREATE OR REPLACE MACRO _dictionary(dict) AS TABLE
FROM (
    SELECT any_value(n.dictionary_id) AS dictionary_id, any_value(n.edition_id) AS edition_id
    FROM _named n
    WHERE lower(dict) IN (n.dictionary, n.name || '@' || n.version)
) d
WHERE CASE
    WHEN d.edition_id IS NOT NULL OR dict IS NULL THEN true
    ELSE error('unknown dictionary ''' || dict || '''; the view dictionaries lists them')
END;
