"""Merges the sorted terms of two trees, once a cell has its letter.

One tree bounds more tightly than two: those of ac (2 points) and ad (3) have the bounds 2 and 3,
and merged 3, not 5. A term is dropped here if it has the mark of a letter chosen, since that cell
can then replace one on its path.
Plain twin: `plain_merge` in tests/prover/test_kernels.py.
"""

import numpy as np

from wordsdb.prover.nodes import LAST
from wordsdb.prover.vectors import raw
from wordsdb.solver.jit import kernel
from wordsdb.solver.signatures import Int64s
from wordsdb.solver.simd.bits import opaque


@kernel
def merge_terms(
    terms: Int64s, first: tuple[int, int], second: tuple[int, int], met: int, marks: int, start: int
) -> int:
    """Merges two runs of `terms` to `start`, and returns where `LAST` then follows them.

    The second run loses the digit `met`. What follows each must sort after all that is merged.
    """
    items, one, other, end = raw(terms), first[0], second[0], start
    for _ in range(first[1] - one + second[1] - other):
        left, right = np.uint64(items[one]), np.uint64(items[other] - met)
        term = items[end] = np.int64(min(left, right))
        takes_left = opaque(np.int64(left <= right))
        one, other = one + takes_left, other + 1 - takes_left
        end += term & marks == 0
    items[end] = LAST
    return end
