-- Can these letters, of which each ? is a blank, spell the word? The cheap tests come first.
CREATE MACRO _rack_spells(rack, spelled) AS CASE
    WHEN length(spelled) > length(rack) THEN false
    WHEN length(translate(spelled, rack, '')) > length(rack) - length(replace(rack, '?', ''))
        THEN false
    ELSE length(spelled) <= list_sum(list_transform(
        list_distinct(string_split(rack, '')),
        lambda _letter: least(
            length(rack) - length(replace(rack, _letter, '')),
            CASE WHEN _letter <> '?' THEN length(spelled) - length(replace(spelled, _letter, '')) END
        )
    ))
END;
