-- Which migration was this database last brought to?
SELECT version_num FROM _wordsdb_version;
