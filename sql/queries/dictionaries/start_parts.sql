-- Makes room for the lists that a dictionary is derived from.
CREATE TEMP TABLE parts (
    place INTEGER, role TEXT, word TEXT, definition TEXT, frequency DOUBLE, spellings TEXT
);
