-- Which tables, views and macros has the file, and whose comment ends in our mark? A table counts
-- as a VIEW, since the two cannot have one name.
SELECT DISTINCT kind, lower(name), is_table, coalesce(ends_with(comment, $mark), false)
FROM (
    SELECT 'VIEW' AS kind, view_name AS name, false AS is_table, comment, database_name, schema_name
    FROM duckdb_views() WHERE NOT internal
    UNION ALL
    SELECT 'VIEW', table_name, true, NULL, database_name, schema_name FROM duckdb_tables()
    UNION ALL
    SELECT
        if(function_type = 'macro', 'MACRO', 'MACRO TABLE'), function_name, false, comment,
        database_name, schema_name
    FROM duckdb_functions() WHERE NOT internal
)
WHERE database_name = current_database() AND schema_name = 'main';
