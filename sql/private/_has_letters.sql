-- Has the word all of these letters, as often as they are repeated?
CREATE MACRO _has_letters(spelled, letters) AS
CASE WHEN contains(spelled, left(letters, 1)) THEN _rack_spells(spelled, letters) ELSE false END;
