"""Word lists in DuckDB, word chains in SQL, and a fast, exact Boggle solver."""
