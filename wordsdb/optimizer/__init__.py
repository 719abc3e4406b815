"""Searches for high-scoring boards by crossover and simulated annealing."""
