"""Reports about dictionaries and boards."""
