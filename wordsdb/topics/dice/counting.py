"""Counts scores, word counts and words over many rolls, and keeps no board."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from wordsdb.basics.progress import Progress, Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.rolling import Roller
from wordsdb.parallel.threads import in_order
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.topics.dice.blocks import block_random
from wordsdb.topics.dice.throughput import Throughput

_CELLS_IN_BLOCK = 1 << 16
_WORDS_AT_ONCE = 1 << 20
_TRIAL_BOARDS = 32


class Counts:
    """How many boards had each score, each word count, and each word by its number."""

    def __init__(self, words: int) -> None:
        self.scores = Counter[int]()
        self.word_counts = Counter[int]()
        self.words = np.zeros(words, np.int64)

    def add(self, other: "Counts") -> None:
        self.scores.update(other.scores)
        self.word_counts.update(other.word_counts)
        self.words += other.words


def simulate(
    solvers: Sequence[BatchSolver],
    roller: Roller,
    boards: int,
    seed: int,
    threads: int,
    progress: Progress,
) -> list[Counts]:
    """Each solver's counts over the same boards."""
    step = _CELLS_IN_BLOCK // max(roller.size.cells, len(roller.dice or ()), 16) + 1
    throughput = Throughput()

    def count_slice(place: tuple[int, slice]) -> tuple[int, list[Counts]]:
        block, part = place
        start = block * step
        batch = roller.roll(min(step, boards - start), block_random(seed, start)).select(part)
        with throughput.timing(len(batch)):
            return start + part.stop, [_count(solver, batch) for solver in solvers]

    totals = [Counts(len(solver.trie)) for solver in solvers]
    with closing(in_order(count_slice, throughput.slices(step, boards), threads)) as results:
        for done, counted in results:
            for total, counts in zip(totals, counted, strict=True):
                total.add(counts)
            throughput.check_time_for(boards, "boards", progress)
            progress(Step("Simulating", done, boards))
    return totals


def _count(solver: BatchSolver, batch: BoardBatch) -> Counts:
    counts = Counts(len(solver.trie))
    room = 2 * int(solver.score(batch.select(slice(_TRIAL_BOARDS))).word_counts.max()) + 1
    step = _WORDS_AT_ONCE // room + 1
    for start in range(0, len(batch), step):
        scores, words = solver.score_and_pool(batch.select(slice(start, start + step)), room)
        counts.scores.update(_histogram(scores.scores))
        counts.word_counts.update(_histogram(scores.word_counts))
        counts.words += np.bincount(words, minlength=len(counts.words))
    return counts


def _histogram(values: np.ndarray) -> dict[int, int]:
    distinct, counts = np.unique(values, return_counts=True)
    return dict(zip(distinct.tolist(), counts.tolist(), strict=True))
