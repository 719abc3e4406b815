-- Is this number within bounds from _bounds? NULL bounds allow any.
CREATE MACRO _within(number, bounds) AS
CASE WHEN bounds IS NULL THEN true ELSE number BETWEEN bounds[1] AND bounds[2] END;
