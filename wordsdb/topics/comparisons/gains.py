"""What stored boards gain from one dictionary to others."""

from functools import partial
from typing import Any

from wordsdb.results.drawn_table import DrawnTable, drawn
from wordsdb.results.table import Table, columns_at
from wordsdb.topics.comparisons.compared import compared_names
from wordsdb.topics.shared.arguments import at_least
from wordsdb.topics.shared.base import Base


class Gains(Base):
    def compare(
        self, a: str, b: str, *others: str, words: bool = False, limit: int | None = None
    ) -> DrawnTable:
        """The stored boards that gain most from `a` to `b`, or the words that account for it.

        With `others`, each is set against `a` too, and a last column names the `dictionary`.
        """
        at_least(1, limit=limit)
        with self._store.read() as session:
            names = compared_names(session, a, b, others)
            query = "word_gains" if words else "compare_boards"
            table = session.table(query, dicts=names, limit=limit)
            means = session.table("mean_gains", dicts=names)
            spreads = session.rows("board_gains", dicts=names)
        if not others:
            table = columns_at(table, range(len(table.columns) - 1))
        if len(set(means["dictionary"])) <= len(others) or None in table["gain"]:
            table.note = "Only boards scored under both have a gain; wordsdb rescore adds the rest."
        return drawn(table, partial(_picture, names, means, spreads))

    def mean_gains(self, a: str, b: str, *others: str) -> Table:
        """For each dictionary after `a` and each game: the mean gain of the boards that are stored
        under both, and the share of them whose score changes."""
        with self._store.read() as session:
            return session.table("mean_gains", dicts=compared_names(session, a, b, others))


def _picture(names: list[str], means: Table, spreads: list[tuple[Any, ...]]) -> str:
    from wordsdb.report import pictures

    gains = [
        pictures.Gains(
            other, boards, row["mean_gain"], row["share_changed"], f"Stored boards of {row['game']}"
        )
        for row, (other, boards) in zip(means, spreads, strict=True)
    ]
    return pictures.comparison(names, gains)
