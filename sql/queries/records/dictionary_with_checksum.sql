-- Which dictionary has exactly these words? Of several, that of this spelling, then of this name.
SELECT name
FROM (
    SELECT dictionary AS name, edition_id, fold, is_current FROM _named
    UNION ALL SELECT name, edition_id, NULL, true FROM _unlisted
) JOIN _editions USING (edition_id)
WHERE checksum = $checksum
ORDER BY fold IS DISTINCT FROM $fold, name != $name, NOT is_current, name
LIMIT 1;
