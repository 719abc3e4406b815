"""Rolling, simulating and auditing rounds."""

from wordsdb.api.audits import Audits
from wordsdb.api.rolls import Rolls


class Play(Audits, Rolls):
    pass
