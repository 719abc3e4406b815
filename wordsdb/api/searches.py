"""Searching for the best boards."""

from wordsdb.api.base import Base


class Searches(Base):
    pass
