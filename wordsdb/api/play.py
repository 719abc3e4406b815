"""Rolling, simulating and auditing rounds."""

from wordsdb.api.base import Base


class Play(Base):
    pass
