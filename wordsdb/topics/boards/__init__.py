"""Scoring one board or millions, and `Solver`."""
