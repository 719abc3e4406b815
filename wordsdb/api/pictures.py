"""Reports and pictures."""

from wordsdb.api.base import Base


class Pictures(Base):
    pass
