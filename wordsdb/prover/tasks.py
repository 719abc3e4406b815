"""The work on one class, as a thread or a Dask worker does it."""

import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from wordsdb.basics.errors import UsageError
from wordsdb.parallel.runner import Runner, task_runner
from wordsdb.prover.branch_and_bound import BranchAndBound
from wordsdb.prover.descent import descend
from wordsdb.prover.domain import BoardClass, Domain
from wordsdb.prover.merging import merge_terms
from wordsdb.prover.operands import write_operands
from wordsdb.prover.sorting import sort_bin
from wordsdb.prover.terms import list_terms
from wordsdb.prover.tree import plant
from wordsdb.prover.workspace import Workspace
from wordsdb.solver.memory import PerThread

MAX_LISTED = 1_000_000
PROOF_KERNELS = descend, list_terms, plant, sort_bin, write_operands, merge_terms


class Task(NamedTuple):
    number: int
    board_class: BoardClass
    threshold: int
    lists_all: bool  # every board that reaches the threshold, or only the best


class Outcome(NamedTuple):
    boards: np.ndarray
    cpu_seconds: float


class Job:
    """What all tasks share. Each thread has a workspace of `memory` bytes."""

    def __init__(self, domain: Domain, memory: int) -> None:
        self.domain = domain
        self.memory = memory
        self.workspace = _workspaces(domain, memory)
        self._abandoned = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Job, (self.domain, self.memory)

    @contextmanager
    def runner(self, threads: int | None, scheduler: str | None) -> Iterator[Runner]:
        """At the end, the workspaces are freed, and local tasks that still run are told to stop."""
        self._abandoned = False
        try:
            with task_runner(self, threads, scheduler) as runner:
                yield runner
        except BaseException as failure:
            traceback.clear_frames(failure.__traceback__)  # they hold a failed task's workspace
            raise
        finally:
            self._abandoned = True
            self.workspace = _workspaces(self.domain, self.memory)

    def scored(self, batches: Iterator[np.ndarray]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Each batch of candidates with its exact scores."""
        for boards in batches:
            if self._abandoned:
                raise InterruptedError
            if len(boards):
                yield boards, self.domain.scores(boards)


def _workspaces(domain: Domain, memory: int) -> PerThread[Workspace]:
    """Each is made on first use. None refers to the job, since a cycle would outlive the proof."""
    return PerThread(partial(_new_workspace, domain, memory))


def _new_workspace(domain: Domain, memory: int) -> Workspace:
    """Searches a class of eight boards, so that compiling is not timed as a class's work."""
    workspace = Workspace(domain, memory)
    tiny = tuple(
        tiles[: 2 if cell in domain.free_cells[:3] else 1]
        for cell, tiles in enumerate(domain.whole)
    )
    for boards in BranchAndBound(workspace, 0).candidates(tiny):
        if len(boards):
            domain.scores(boards)
    return workspace


def search_class(job: Job, task: Task) -> Outcome:
    """The class's boards that reach the threshold, or the best one if that is all that is asked."""
    search = BranchAndBound(job.workspace.value, task.threshold)
    started = time.thread_time()
    found = np.empty((0, len(task.board_class)), np.uint32)
    pending: list[np.ndarray] = []
    waiting = 0
    for boards, scores in job.scored(search.candidates(task.board_class)):
        if task.lists_all:
            pending.append(boards[scores >= task.threshold])
            waiting += len(pending[-1])
            if waiting > MAX_LISTED:
                found = _distinct(job.domain, [found, *pending])
                pending = []
                waiting = 0
        elif scores.max() >= search.threshold:
            found = boards[[scores.argmax()]]
            search.threshold = int(scores.max()) + 1
    return Outcome(_distinct(job.domain, [found, *pending]), time.thread_time() - started)


def check_listable(count: int) -> None:
    if count > MAX_LISTED:
        raise UsageError(
            f"more than {MAX_LISTED:,} boards reach the threshold; give a higher `at_least`"
        )


def _distinct(domain: Domain, batches: list[np.ndarray]) -> np.ndarray:
    boards = np.unique(domain.canonical(np.concatenate(batches)), axis=0)
    check_listable(len(boards))
    return boards
