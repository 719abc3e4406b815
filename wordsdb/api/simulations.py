"""Simulating many rolls."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from wordsdb.api.base import BUILTIN, Base
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_list, as_seed, as_size


class Simulations(Base):
    def simulate(
        self,
        boards: int = 100_000,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        dice: str | Path | None = None,
        seed: int | None = None,
        by: Literal["score", "word-count", "word"] | None = None,
        threads: int | None = None,
    ) -> Table:
        """Rolls boards, scores the same ones under each dictionary, and stores the counts.

        There is a row for each dictionary, or `by` each score, word count or word.
        """
        from wordsdb.workflows.rollers import roller_for
        from wordsdb.workflows.simulations import run

        shape, seed, threads = as_size(size), as_seed(seed), thread_count(threads)
        scorers = self._scorers(as_list(dictionary), game)
        roller = roller_for(scorers, dice, shape, self._progress)
        return run(self._store, scorers, roller, boards, seed, by, threads)
