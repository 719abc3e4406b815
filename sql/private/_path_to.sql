-- The same path, one word longer.
CREATE MACRO _path_to(path, next_word, is_lacking) AS {
    lacking: (path).lacking + is_lacking::INTEGER,
    words: (path).words || ' > ' || next_word,
    missing: if(is_lacking, concat_ws(', ', (path).missing, next_word), (path).missing)
};
