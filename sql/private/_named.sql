-- What is each edition called? The newest has the plain name; older ones are name@version.
CREATE VIEW _named AS
SELECT
    *,
    version = max(version) OVER (PARTITION BY name) AS is_current,
    CASE WHEN is_current THEN name ELSE name || '@' || version END AS dictionary
FROM _dictionaries;
