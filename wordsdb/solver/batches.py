"""The kernels that Python calls to score a batch of boards."""

from typing import NamedTuple

import numpy as np

from wordsdb.solver.compiled import inlined, kernel
from wordsdb.solver.layout import GAVE_UP, Scratch, Setup
from wordsdb.solver.sweep import sweep
from wordsdb.solver.tally import drop_repeats, node_points, tally
from wordsdb.solver.wide_sweep import wide_sweep


class Results(NamedTuple):
    """By board, a score and a word count. If `starts` is not empty, also the words themselves,
    as nodes with their points, as far as they fit between the board's start and the next."""

    scores: np.ndarray
    word_counts: np.ndarray
    starts: np.ndarray
    nodes: np.ndarray
    points: np.ndarray


@kernel
def score_wide(
    setup: Setup, scratch: Scratch, boards: np.ndarray, chosen: np.ndarray, results: Results
) -> None:
    for index in chosen:
        hit_count = wide_sweep(setup, scratch, boards[index])
        _record(setup, scratch, boards[index], scratch.wide_hit_cells, hit_count, results, index)


@kernel
def score_any(
    setup: Setup, scratch: Scratch, boards: np.ndarray, chosen: np.ndarray, results: Results
) -> None:
    for index in chosen:
        hit_count = sweep(setup, scratch, boards[index])
        _record(setup, scratch, boards[index], scratch.hit_cells, hit_count, results, index)


@inlined
def _record(
    setup: Setup,
    scratch: Scratch,
    board: np.ndarray,
    hit_cells: np.ndarray,
    hit_count: int,
    results: Results,
    index: int,
) -> None:
    if hit_count == GAVE_UP:
        return
    score, count = tally(setup, scratch, board, hit_cells, hit_count)
    results.scores[index], results.word_counts[index] = score, count
    if len(results.starts):
        drop_repeats(scratch.hits, hit_count)
        for word in range(min(count, results.starts[index + 1] - results.starts[index])):
            node = scratch.hits[word]
            results.nodes[results.starts[index] + word] = node
            results.points[results.starts[index] + word] = node_points(setup, scratch, node)
