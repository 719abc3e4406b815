"""Bit and vector instructions, as operations that kernels can call."""
