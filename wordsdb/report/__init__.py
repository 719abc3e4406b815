"""Draws what it is given, as SVG and HTML. Nothing here reads the database."""
