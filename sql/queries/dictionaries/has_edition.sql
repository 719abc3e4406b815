-- Is this edition stored?
SELECT count(*) > 0 FROM _editions WHERE edition_id = $edition_id;
