"""Chains, whose words grow a letter at a time, and ladders, whose words change one."""

from collections.abc import Iterable

from wordsdb.api.base import BUILTIN, Base
from wordsdb.workflows import chains, ladders
from wordsdb.workflows.arguments import as_list
from wordsdb.workflows.chain_table import ChainTable
from wordsdb.workflows.chains import Grow, Growth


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

    def ladder(
        self,
        start: str,
        end: str | None = None,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        add_drop: bool = False,
        all_ladders: bool = False,
    ) -> ChainTable:
        """A shortest ladder to `end`, or to every word that `start` reaches. With two dictionaries,
        the ladders that only one allows. If there are none, the table's `note` says why."""
        with self._store.read() as session:
            return ladders.find(session, start, end, as_list(dictionary), add_drop, all_ladders)
