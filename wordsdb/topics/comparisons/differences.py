"""How dictionaries differ: in words, in hooks, in chains and on a board."""

from functools import partial
from pathlib import Path
from typing import Any

from wordsdb.basics.defaults import DEFAULT_GAME
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.results.drawn_table import DrawnTable, drawn
from wordsdb.results.table import Table
from wordsdb.store.session import Session
from wordsdb.topics.comparisons.compared import compared_names
from wordsdb.topics.comparisons.drawing import difference_picture
from wordsdb.topics.shared import dictionaries
from wordsdb.topics.shared.arguments import as_size
from wordsdb.topics.shared.base import Base
from wordsdb.topics.shared.scorers import Scorer
from wordsdb.topics.words.chain_table import ChainTable
from wordsdb.topics.words.chains import Grow, Growth


class Differences(Base):
    """Of two dictionaries, a row has `only_in`. With `others` it has the list `listed_in`."""

    def diff(self, a: str, b: str, *others: str, by_length: bool = False) -> DrawnTable:
        """The words that are not in all of the dictionaries, or how many of each length."""
        with self._store.read() as session:
            names = compared_names(session, a, b, others)
            table = _asked(session, "diff_by_length" if by_length else "dictionary_diff", names)
        return drawn(table, partial(difference_picture, names, table))

    def diff_counts(self, a: str, b: str, *others: str) -> DrawnTable:
        """How many words each combination of the dictionaries has, which the rest lack."""
        with self._store.read() as session:
            names = compared_names(session, a, b, others)
            table = session.table("diff_counts", dicts=names)
        return drawn(table, partial(difference_picture, names, table))

    def diff_hooks(self, a: str, b: str, *others: str) -> Table:
        """For the words in all of the dictionaries, each hook that only some have."""
        with self._store.read() as session:
            return _asked(session, "hook_diff", compared_names(session, a, b, others))

    def diff_chains(
        self,
        a: str,
        b: str,
        *others: str,
        start_word: str | None = None,
        start_length: int = 2,
        grow: Grow = "ends",
    ) -> ChainTable:
        """The words that grow in only some, each with the fewest links that not all have."""
        with self._store.read() as session:
            names = compared_names(session, a, b, others)
            first = dictionaries.require(session, a)
            growth = Growth(start_word, start_length, grow).parameters(first)
            table = ChainTable._of(
                session, _asked(session, "chain_diff", names, **growth), "", names
            )
            if others:
                table._note_owners(session)
            return table

    def diff_board(
        self,
        a: str,
        b: str,
        board: str,
        *,
        game: str | Path = DEFAULT_GAME,
        size: str | None = None,
    ) -> Table:
        """The words that a board has under only one, with their points. Nothing is stored."""
        first = self._scorers.one(a, game)
        second = self._scorers.one(b, game)
        old = _points(first, board, size)
        new = _points(second, board, size)
        a = first.dictionary.name
        b = second.dictionary.name
        lost = [(word, a, old[word], first.spelling(word)) for word in old.keys() - new.keys()]
        gained = [(word, b, new[word], second.spelling(word)) for word in new.keys() - old.keys()]
        columns = {"word": VARCHAR, "only_in": VARCHAR, "points": BIGINT, "spelling": VARCHAR}
        table = Table.from_rows(columns, sorted(lost + gained))
        totals = f"from {sum(old.values())} to {sum(new.values())} points"
        table.note = (
            f"From {a} to {b}, the board goes {totals}: "
            f"words gained {len(gained)} ({sum(row[2] for row in gained)} points), "
            f"lost {len(lost)} ({sum(row[2] for row in lost)} points)."
        )
        return table


def _asked(session: Session, query: str, names: list[str], **parameters: Any) -> Table:
    if len(names) > 2:
        return session.table(f"{query}_among", dicts=names, **parameters)
    return session.table(query, a=names[0], b=names[1], **parameters)


def _points(scorer: Scorer, board: str, size: str | None) -> dict[str, int]:
    paths = scorer.lexicon.paths(scorer.board(board, as_size(size)))
    return {path.word: path.points for path in paths}
