"""Tiles, boards, symmetry, rules and dice: plain data."""
