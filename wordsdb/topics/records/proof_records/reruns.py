"""Runs a record's classes again, and keeps them as a part of this database's own proof."""

import secrets
from collections.abc import Callable

import numpy as np

from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.parallel.runner import Runner
from wordsdb.prover.plan import Plan
from wordsdb.prover.schedule import ProofSchedule
from wordsdb.prover.tasks import Job
from wordsdb.store.locks import BRIEF
from wordsdb.topics.records.proof_ledger import Ledger


class Rerun:
    """The classes that the ledger has count as `earlier`. If that is all, all run afresh."""

    def __init__(self, ledger: Ledger, plan: Plan, numbers: np.ndarray, threshold: int) -> None:
        self._ledger = ledger
        self._threshold = threshold
        self.is_stored = ledger.plan.buckets == plan.buckets  # else its numbers mean other classes
        self._plan = ledger.plan if self.is_stored else plan
        done = np.array(ledger.done.numbers)
        strict = done[np.array(ledger.done.thresholds) <= threshold]
        left = numbers[~np.isin(numbers, strict)]
        self._wanted = left if self.is_stored and len(left) else numbers
        self._new = set(numbers[~np.isin(numbers, done)].tolist() if self.is_stored else ())
        self.earlier = len(numbers) - len(self._wanted)
        self.now = 0
        self.cpu_seconds = 0.0

    def run(
        self,
        job: Job,
        runner: Runner,
        lists_all: bool,
        seconds: float | None,
        confirm: Callable[[np.ndarray], None],
        progress: Progress,
    ) -> None:
        """For `seconds` of CPU time, or to the end. `confirm` fails at an unlisted board."""
        ledger = self._ledger
        numbers = self._plan.numbers
        others = numbers[~np.isin(numbers, self._wanted)]
        schedule = ProofSchedule(job, self._plan, self._threshold, lists_all)
        seed = secrets.randbits(64)  # so that a forger cannot know the sample
        with ledger.saving_on_failure():
            for finished in schedule.run(runner, others, silent, seed=seed):
                if finished.number in self._new:  # even if it refutes the record, for good
                    ledger.add_class(finished)
                if len(finished.boards):
                    confirm(finished.boards)
                self.now += 1
                self.cpu_seconds += finished.cpu_seconds
                progress(self._step(seconds))
                if seconds is not None and self.cpu_seconds >= seconds:
                    break
        if len(ledger.done) > ledger.stored_count:
            ledger.save_if_free(BRIEF)

    def _step(self, seconds: float | None) -> Step:
        share = max(self.now / len(self._wanted), self.cpu_seconds / seconds if seconds else 0)
        note = f"{self.now:,} of {len(self._wanted):,} classes"
        return Step("Checking", 100 * min(share, 1), 100, note)
