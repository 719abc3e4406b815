-- Which settings are in force?
SELECT name, value FROM duckdb_settings();
