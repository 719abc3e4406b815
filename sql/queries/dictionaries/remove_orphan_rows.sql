-- Drops a table's rows of editions that no name points to.
DELETE FROM {table} WHERE edition_id NOT IN (SELECT edition_id FROM _dictionaries);
