"""The optimiser, the prover and the runner that spreads their tasks."""
