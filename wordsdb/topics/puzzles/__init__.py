"""Puzzles to publish."""
