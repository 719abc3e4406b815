"""How two dictionaries differ: in words, in chains and on boards."""

from pathlib import Path

from wordsdb.api.base import Base
from wordsdb.results.table import Table
from wordsdb.workflows import comparisons
from wordsdb.workflows.arguments import as_size, at_least
from wordsdb.workflows.chains import Grow, Growth


class Comparisons(Base):
    def diff(self, a: str, b: str, *, by_length: bool = False) -> Table:
        """The words in only one of two dictionaries, or how many there are of each length."""
        return self._ask("diff_by_length" if by_length else "spelt_diff", ["a", "b"], a=a, b=b)

    def diff_hooks(self, a: str, b: str) -> Table:
        """For the words in both, each hook that only one has."""
        return self._ask("hook_diff", ["a", "b"], a=a, b=b)

    def diff_chains(
        self,
        a: str,
        b: str,
        *,
        start_word: str | None = None,
        start_length: int = 2,
        grow: Grow = "ends",
    ) -> Table:
        """The words that grow in only one, each with the fewest links that the other lacks."""
        with self._store.read() as session:
            return comparisons.diff_chains(session, a, b, Growth(start_word, start_length, grow))

    def diff_board(
        self, a: str, b: str, board: str, *, game: str | Path = "boggle", size: str | None = None
    ) -> Table:
        """The words that a board has under only one, with their points. Nothing is stored."""
        first, second = (self._scorer(name, game) for name in (a, b))
        return comparisons.diff_board(first, second, board, as_size(size))

    def compare(self, a: str, b: str, *, words: bool = False, limit: int | None = None) -> Table:
        """The stored boards that gain most from `a` to `b`, or the words that account for it."""
        at_least(1, limit=limit)
        table = self._ask(
            "word_gains" if words else "compare_boards", ["a", "b"], a=a, b=b, limit=limit
        )
        if not len(table) or None in table.column("gain"):
            table.note = "Only boards scored under both have a gain; wordsdb rescore adds the rest."
        return table
