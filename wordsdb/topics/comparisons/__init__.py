"""How two dictionaries differ."""
