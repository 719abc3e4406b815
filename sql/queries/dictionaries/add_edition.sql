-- Records an edition.
INSERT INTO _editions VALUES ($edition_id, $checksum, $word_count);
