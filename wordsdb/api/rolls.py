"""Rolling boards."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.api.base import BUILTIN, Base
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_list, as_range, as_size


class Rolls(Base):
    def roll(
        self,
        count: int = 1,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        dice: str | Path | None = None,
        seed: int | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        containing: str | Iterable[str] = (),
        every_tile: bool = False,
        tries: int = 1_000_000,
        threads: int | None = None,
    ) -> Table:
        """Random boards that meet the conditions, with their scores. Nothing is stored.

        With `every_tile`, each tile is in some word. It gives up after `tries` misses in a row.
        """
        from wordsdb.workflows.rollers import roller_for
        from wordsdb.workflows.rolls import Conditions, roll

        ranges = as_range("words", min_words, max_words), as_range("score", min_score, max_score)
        conditions = Conditions(*ranges, as_list(containing), every_tile)
        shape, threads, scorer = (
            as_size(size),
            thread_count(threads),
            self._scorer(dictionary, game),
        )
        roller = roller_for(scorer, dice, shape)
        return roll(scorer, roller, conditions, count, tries, seed, threads, self._progress)
