-- These sides of a word, checked.
CREATE MACRO _hook_sides(sides) AS CASE
    WHEN sides NOT IN ('front', 'back', 'either', 'both')
        THEN error('has_hooks and lacks_hooks must be front, back, either or both')
    ELSE sides
END;
