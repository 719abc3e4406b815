"""A proof as a file, to hand on and to check. docs/proof_records.md describes the format."""
