"""Proving that a board is the best."""

from wordsdb.api.base import Base


class Proofs(Base):
    pass
