"""Predicts a proof's time and memory from a sample of its classes.

Classes that look costly are drawn more often, and weighted to make up for it (the Hansen-Hurwitz
estimator). Where a class is split, one part stands for all (Knuth's estimator of a search tree).
"""

import math
import random
import statistics
import time
from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from wordsdb.basics.progress import Progress, Step
from wordsdb.parallel.runner import Runner
from wordsdb.prover.branch_and_bound import BranchAndBound
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.plan import Plan
from wordsdb.prover.tasks import Job

_FEWEST_SAMPLES, _ENOUGH_SAMPLES = 4, 20
_CLOSE_ENOUGH = 1.1
_MEMORY_MARGIN = 1.25
# Multiples of this fill the range from 0 to 1 evenly, however many are taken.
_GOLDEN_STEP = (math.sqrt(5) - 1) / 2


class Estimate(NamedTuple):
    """Times have a 95% interval. Memory is in bytes, for one worker."""

    samples: int
    cpu_seconds: float
    cpu_seconds_low: float
    cpu_seconds_high: float
    memory: float
    memory_low: float
    memory_high: float


class _Draw(NamedTuple):
    serial: int
    number: int
    board_class: BoardClass
    threshold: int
    chance: float


class _Sample(NamedTuple):
    class_seconds: float
    seconds_spent: float
    memory: int


def estimate(
    runner: Runner, job: Job, plan: Plan, threshold: int, seconds: float, progress: Progress
) -> Estimate:
    """Samples for about `seconds` of CPU time, or until the interval is narrow."""
    totals: list[float] = []
    memories: list[tuple[float, int]] = []
    spent = 0.0

    def wants_more() -> bool:
        if len(totals) >= _ENOUGH_SAMPLES and _margin(totals) <= _CLOSE_ENOUGH:
            return False
        return len(totals) < _FEWEST_SAMPLES or spent < seconds

    wanted = takewhile(lambda _: wants_more(), draws(plan, threshold))
    for draw, sample in runner.run(_sample, wanted):
        totals.append(sample.class_seconds / draw.chance)
        memories.append((draw.chance, sample.memory))
        spent += sample.seconds_spent
        progress(Step("Sampling", min(spent, seconds), seconds, f"{len(totals)} classes"))
    mean = statistics.fmean(totals)
    margin = _margin(totals)
    memory, memory_low, memory_high = _memory(memories, float(plan.shares.max()), job.memory)
    return Estimate(
        samples=len(totals),
        cpu_seconds=mean,
        cpu_seconds_low=mean / margin,
        cpu_seconds_high=mean * margin,
        memory=memory,
        memory_low=memory_low,
        memory_high=memory_high,
    )


def draws(plan: Plan, threshold: int) -> Iterator[_Draw]:
    by_share = np.argsort(plan.shares, kind="stable")
    reach = np.cumsum(plan.shares[by_share])
    for serial in count():
        at = by_share[np.searchsorted(reach, (0.5 + serial * _GOLDEN_STEP) % 1 * reach[-1])]
        number = int(plan.numbers[at])
        yield _Draw(serial, number, plan.board_class(number), threshold, float(plan.shares[at]))


def _sample(job: Job, draw: _Draw) -> _Sample:
    workspace = job.workspace.value
    chance = random.Random(draw.serial)
    workspace.peak = 0
    weight = 1
    class_seconds = 0.0
    spent = 0.0
    parts = [draw.board_class]
    while parts:
        search = BranchAndBound(workspace, draw.threshold)
        weight *= len(parts)
        started = time.thread_time()
        for _ in job.scored(search.search_part(chance.choice(parts))):
            pass
        seconds = time.thread_time() - started
        class_seconds += weight * seconds
        spent += seconds
        parts = search.parts
    return _Sample(class_seconds, spent, workspace.peak)


def _margin(totals: list[float]) -> float:
    """The factor either side of the mean. Costs are skewed, so the interval is of its logarithm."""
    mean = statistics.fmean(totals)
    freedom = len(totals) - 1
    student_t = 1.96 + 2.37 / freedom + 3.9 / freedom**2  # its 97.5th percentile, within 1%
    error = statistics.stdev(totals) / math.sqrt(len(totals))
    return math.exp(student_t * error / mean) if mean else 1.0


def _memory(
    memories: list[tuple[float, int]], top_share: float, cap: int
) -> tuple[float, float, float]:
    """The most seen is the least needed. The costliest class may need more, up to the cap."""
    share, seen = max(memories, key=lambda memory: memory[1])
    growth = top_share / share
    return min(seen * math.sqrt(growth), cap), seen, min(seen * growth * _MEMORY_MARGIN, cap)
