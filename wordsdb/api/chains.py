"""Words that grow a letter at a time."""

from wordsdb.api.base import BUILTIN, Base
from wordsdb.workflows import chains
from wordsdb.workflows.chains import ChainTable, Grow, Growth


class Chains(Base):
    def chains(
        self,
        word: str | None = None,
        *,
        dictionary: str = BUILTIN,
        start_word: str | None = None,
        start_length: int = 2,
        grow: Grow = "ends",
        min_length: int | None = None,
        all_chains: bool = False,
        by_length: bool = False,
    ) -> ChainTable:
        """The longest growable words, those from `min_length` up, or one `word`, each with a
        chain or with all of them. If there are none, the table's `note` says why."""
        growth = Growth(start_word, start_length, grow)
        with self._store.read() as session:
            return chains.find(session, dictionary, growth, word, min_length, all_chains, by_length)
