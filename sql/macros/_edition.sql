-- Which edition does this name point to?
CREATE OR REPLACE MACRO _edition(dict) AS (SELECT d.edition_id FROM _dictionary(dict) d);
