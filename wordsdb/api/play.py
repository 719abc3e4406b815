"""Rolling, simulating and auditing rounds."""

from wordsdb.api.rolls import Rolls


class Play(Rolls):
    pass
