"""The name under which workflows/ imports the domain."""

from wordsdb.prover.domain import Domain as Puzzle  # noqa: F401
