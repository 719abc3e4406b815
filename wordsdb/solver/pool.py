"""Scores batches on several threads while the caller reads and writes."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self

import numpy as np

from wordsdb.game.batch import BoardBatch
from wordsdb.solver.batch_solver import BatchSolver, Scores, TooManyPathsError

_SLICE = 4096


class ScoringPool:
    """With one thread, the work is done by the caller, when it asks for the result."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._executor = ThreadPoolExecutor(threads) if threads > 1 else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)

    def start(self, solver: BatchSolver, batch: BoardBatch) -> Callable[[], Scores]:
        """Begins scoring, and returns a function that waits for the scores."""
        step = max(64, min(_SLICE, len(batch) // (2 * self._threads) + 1))
        jobs = [partial(_score, solver, batch, at, step) for at in range(0, len(batch), step)]
        waits = [self._executor.submit(job).result for job in jobs] if self._executor else jobs
        return lambda: Scores(*map(np.concatenate, zip(*(wait() for wait in waits), strict=True)))


def _score(solver: BatchSolver, batch: BoardBatch, start: int, count: int) -> Scores:
    try:
        return solver.score(batch.select(slice(start, start + count)))
    except TooManyPathsError as error:
        error.index += start
        raise
