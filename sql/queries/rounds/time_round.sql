-- Records how long a round lasted.
UPDATE _rounds SET seconds = $seconds WHERE round_id = $round_id;
