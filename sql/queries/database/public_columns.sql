-- Which columns have the public views that bear our mark?
SELECT v.view_name, c.column_name
FROM duckdb_views() v JOIN duckdb_columns() c ON c.table_oid = v.view_oid
WHERE v.database_name = current_database() AND v.schema_name = 'main'
    AND ends_with(v.comment, $mark) AND NOT starts_with(v.view_name, '_');
