"""Rolling boards, simulating many rolls, and auditing played rounds."""
