-- Drops a table's rows of editions that no name points to. Built-in lists keep their words.
DELETE FROM {table}
WHERE edition_id NOT IN (SELECT edition_id FROM _dictionaries)
    AND NOT ('{table}' IN ('"_editions"', '"_words"') AND edition_id IN (SELECT builtin_edition FROM _builtins));
