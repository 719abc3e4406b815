-- Records an edition.
INSERT INTO _editions (edition_id, checksum, word_count)
VALUES ($edition_id, $checksum, $word_count);
