"""A package, so that no dependency's stray `tests` package can take its name."""
