"""The user's own SQL, and exports."""
