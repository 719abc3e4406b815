"""Finds the words on boards: a flat trie and the Numba kernels that walk it."""
