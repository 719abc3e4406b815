"""Importing, deriving, listing and removing dictionaries, and the lists that commands are given."""
