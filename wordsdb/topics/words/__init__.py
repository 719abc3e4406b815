"""Look-ups, searches, chains and ladders."""
