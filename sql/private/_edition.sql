-- Which edition does this name point to?
CREATE MACRO _edition(dict) AS (SELECT d.edition_id FROM _dictionary(dict) d);
