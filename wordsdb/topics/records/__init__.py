"""The best boards: optimizations, proofs and rankings."""
