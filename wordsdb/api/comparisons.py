"""How two dictionaries differ: in words, in chains and on boards."""

from pathlib import Path

from wordsdb.api.base import Base
from wordsdb.api.chains import Grow, growth_options
from wordsdb.game.parsing import parse_board
from wordsdb.results.table import Table
from wordsdb.store import dictionaries
from wordsdb.workflows.arguments import as_size, at_least


class Comparisons(Base):
    def diff(self, a: str, b: str, *, by_length: bool = False) -> Table:
        """The words in only one of two dictionaries, or how many there are of each length."""
        return self._ask("diff_by_length" if by_length else "dictionary_diff", ["a", "b"], a=a, b=b)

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
            first, second = (dictionaries.require(session, name) for name in (a, b))
            growth = growth_options(first, start_word, start_length, grow)
            return session.table("chain_diff", a=first.name, b=second.name, **growth)

    def diff_board(
        self, a: str, b: str, board: str, *, game: str | Path = "boggle", size: str | None = None
    ) -> Table:
        """The words that a board has under only one, with their points. Nothing is stored."""
        first, second = (self._scorer(name, game) for name in (a, b))
        laid = parse_board(board, first.game.qu, as_size(size))
        old, new = ({p.word: p.points for p in s.solver.paths(laid)} for s in (first, second))
        names = first.dictionary.name, second.dictionary.name
        lost = [(word, names[0], old[word]) for word in old.keys() - new.keys()]
        gained = [(word, names[1], new[word]) for word in new.keys() - old.keys()]
        table = Table.from_rows(("word", "only_in", "points"), sorted(lost + gained))
        table.note = (
            f"From {names[0]} to {names[1]}, the board goes from {sum(old.values())} to "
            f"{sum(new.values())} points: words gained {len(gained)} "
            f"({sum(row[2] for row in gained)} points), lost {len(lost)} "
            f"({sum(row[2] for row in lost)} points)."
        )
        return table

    def compare(self, a: str, b: str, *, words: bool = False, limit: int | None = None) -> Table:
        """The stored boards that gain most from `a` to `b`, or the words that account for it."""
        at_least(1, limit=limit)
        table = self._ask(
            "word_gains" if words else "compare_boards", ["a", "b"], a=a, b=b, limit=limit
        )
        if not len(table) or None in table.column("gain"):
            table.note = "Only boards scored under both have a gain; wordsdb rescore adds the rest."
        return table
