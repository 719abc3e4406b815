"""Runs a plan's unfinished classes, and hands them on as they finish."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from wordsdb.basics.progress import Progress, Step
from wordsdb.parallel.runner import Runner
from wordsdb.prover.plan import Plan
from wordsdb.prover.tasks import Job, Task, search_class


class FinishedClass(NamedTuple):
    """No board of the class reaches `threshold`, but for `boards` and any that they beat."""

    number: int
    boards_covered: int
    threshold: int
    cpu_seconds: float
    boards: np.ndarray


class ProofSchedule:
    """Lists the boards that reach `threshold`; or else looks for one, and then for a better one."""

    def __init__(self, job: Job, plan: Plan, threshold: int, lists_all: bool) -> None:
        self._job = job
        self._plan = plan
        self._threshold = threshold
        self._lists_all = lists_all

    def run(
        self, runner: Runner, done: Collection[int], progress: Progress, seed: int = 0
    ) -> Iterator[FinishedClass]:
        numbers = self._plan.numbers
        shares = self._plan.shares
        is_left = ~np.isin(numbers, np.array(list(done), np.int64))
        count = len(numbers) - int(is_left.sum())
        share = float(shares[~is_left].sum())
        # In shuffled order, the pace so far predicts the rest.
        left = np.random.default_rng(seed).permutation(numbers[is_left])
        progress(self._step(count, share))
        for task, outcome in runner.run(search_class, map(self._task, left)):
            if len(outcome.boards) and not self._lists_all:
                best = int(self._job.domain.scores(outcome.boards).max())
                self._threshold = max(self._threshold, best + 1)
            covered = self._plan.boards_covered(task.number)
            yield FinishedClass(
                task.number, covered, task.threshold, outcome.cpu_seconds, outcome.boards
            )
            count += 1
            share += shares[np.searchsorted(numbers, task.number)]
            progress(self._step(count, share))

    def _task(self, number: int) -> Task:
        return Task(int(number), self._plan.board_class(number), self._threshold, self._lists_all)

    def _step(self, count: int, share: float) -> Step:
        note = f"{count:,} of {len(self._plan.numbers):,} classes"
        if not self._lists_all:
            note += f", best {self._threshold - 1}"
        return Step("Proving", min(100 * float(share), 100), 100, note)
