"""Searches for high-scoring boards by simulated annealing."""
