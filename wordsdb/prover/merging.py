"""Merges the sorted terms of two trees, once a cell has its letter.

One tree bounds more tightly than two: those of ac (2 points) and ad (3) have the bounds 2 and 3,
and merged 3, not 5. A term is dropped here if it has the mark of a letter chosen, since that cell
can then replace one on its path.
Plain twin: `plain_merge` in tests/prover/test_kernels.py.
"""

from typing import Any

import numpy as np

from wordsdb.prover.nodes import LAST
from wordsdb.prover.vectors import move, raw
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.signatures import Int64s
from wordsdb.solver.simd.bits import opaque


@kernel
def merge_terms(
    terms: Int64s,
    first: tuple[int, int],
    second: tuple[int, int],
    digits: int,
    met: int,
    marks: int,
    start: int,
) -> int:
    """Merges two runs of `terms` to `start`, and returns where `LAST` then follows them.

    They are sorted by the bits of `digits`, and the second run loses the digit `met`. What follows
    each run must sort after all that is merged.
    """
    items = raw(terms)
    # Each step waits for the last, so the lower and the upper terms are merged side by side.
    middle = items[(first[0] + first[1]) // 2] & digits if first[1] > first[0] else 0
    one_middle = _first_from(items, first, middle)
    other_middle = _first_from(items, second, middle + met)
    lower_count = one_middle - first[0] + other_middle - second[0]
    upper_count = first[1] - one_middle + second[1] - other_middle
    lower = first[0], second[0], start
    upper = one_middle, other_middle, start + lower_count
    for _ in range(min(lower_count, upper_count)):
        lower, upper = _step(items, lower, met, marks), _step(items, upper, met, marks)
    for _ in range(lower_count - upper_count):
        lower = _step(items, lower, met, marks)
    for _ in range(upper_count - lower_count):
        upper = _step(items, upper, met, marks)
    end = lower[2]
    if end < start + lower_count:
        move(terms, end, start + lower_count, upper[2] - start - lower_count)
    end += upper[2] - start - lower_count
    items[end] = LAST
    return end


@inlined
def _step(items: Any, places: tuple[int, int, int], met: int, marks: int) -> tuple[int, int, int]:
    one, other, end = places
    left, right = np.uint64(items[one]), np.uint64(items[other] - met)
    term = items[end] = np.int64(min(left, right))
    takes_left = opaque(np.int64(left <= right))
    return one + takes_left, other + 1 - takes_left, end + (term & marks == 0)


@inlined
def _first_from(items: Any, run: tuple[int, int], least: int) -> int:
    low, high = run
    while low < high:
        middle = (low + high) // 2
        if items[middle] < least:
            low = middle + 1
        else:
            high = middle
    return low
