-- Which of our tables hold rows that belong to an edition?
SELECT c.table_name
FROM duckdb_columns() c JOIN duckdb_tables() USING (table_oid)
WHERE c.column_name = 'edition_id' AND starts_with(c.table_name, '_')
    AND c.table_name <> '_dictionaries' AND c.schema_name = 'main'
ORDER BY c.table_name;
