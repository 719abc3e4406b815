"""Finds the paths that a word can do without, since another spells it wherever they do.

Cells are numbered in the order in which they get their tiles. Each rule leads to a path through
earlier cells, or else to one that sorts earlier, so one of a word's paths always remains;
docs/prove.md argues it. Plain twin: `plain_terms` in tests/prover/test_kernels.py.
"""

from typing import Any

import numpy as np

from wordsdb.prover.vectors import raw
from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit

# The pairs of positions in a word that are watched for equal tiles, one to a bit.
PAIRS = [(early, late) for late in range(1, 11) for early in range(late)]
_EARLY, _LATE = np.array(PAIRS).T.copy()

# A traced path has these rows, by position: its cell; the cells that the position before can step
# to; and those that can step to the position after.
LONGEST = 64
CELL, REACHED, GOES_ON, TRACE_SIZE = range(0, 4 * LONGEST, LONGEST)
CELL_BITS = 6


@inlined
def trace_path(
    paths: Any, at: int, length: int, steps_to: Any, steps_from: Any, trace: Any
) -> None:
    """Follows a path back from its last cell."""
    onward = -1
    for position in range(length - 1, -1, -1):
        cell = paths[at] & (1 << CELL_BITS) - 1
        trace[CELL + position] = cell
        trace[GOES_ON + position] = onward
        if position < length - 1:
            trace[REACHED + position + 1] = steps_to[cell]
        onward = steps_from[cell]
        at = paths[at] >> CELL_BITS
    trace[REACHED] = -1


@inlined
def stand_ins(trace: Any, position: int, unused: int) -> int:
    """The `unused` earlier cells through which the path could step, in place of this position's.

    On a board where one holds the word's tile there, the word has that path as well.
    """
    earlier = ~(-1 << trace[CELL + position])
    return trace[REACHED + position] & trace[GOES_ON + position] & unused & earlier


@inlined
def swaps_to_earlier_path(trace: Any, pairs: int, steps_to: Any) -> int:
    """Those `pairs` of positions whose cells can be swapped, to give a path that sorts earlier.

    A word with equal tiles there has the same term on both paths, and needs only the earlier.
    """
    swaps = 0
    while pairs:
        pair = lowest_bit(pairs)
        early, late = raw(_EARLY)[pair], raw(_LATE)[pair]
        first, second = trace[CELL + early], trace[CELL + late]
        outside = trace[REACHED + early] >> second & trace[GOES_ON + late] >> first
        between = trace[GOES_ON + early] >> second & trace[REACHED + late] >> first
        # Side by side, each is the other's step, so `between` is 0.
        between |= (late == early + 1) & steps_to[second] >> first
        swaps |= ((second < first) & outside & between) << pair
        pairs &= pairs - 1
    return swaps
