"""Proves which boards score most, by branch and bound over classes of boards.

The method is Dan Vanderkam's ("A Computational Proof of the Highest-Scoring Boggle Board", 2025).
"""
