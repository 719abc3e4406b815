"""Finds the paths that a word can do without, since another spells it wherever they do.

A path is its cells in order, four bits each. Each rule leads to a path through cells that are fixed
sooner, or else to one that sorts earlier, so one of a word's paths always remains; docs/prove.md
argues it. Plain twin: `plain_terms` in tests/prover/test_kernels.py.
"""

from typing import Any

import numpy as np

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit

# The pairs of positions in a word that are watched for equal tiles, one to a bit.
PAIRS = [(early, late) for late in range(1, 11) for early in range(late)]
_EARLY, _LATE = np.array(PAIRS).T.copy()


@inlined
def stand_ins(
    path: int, length: int, position: int, unused: int, fixed: int, neighbours: Any
) -> int:
    """Those `unused` fixed cells that can take this position, to give a better path.

    If one holds the word's tile, the path through it needs no letter that this one does not.
    """
    cell, able = cell_at(path, position), 0
    unused &= (1 << cell) - 1 if fixed >> cell & 1 else -1
    while unused:
        other = lowest_bit(unused)
        able |= can_take(other, path, length, position, neighbours) << other
        unused &= unused - 1
    return able


@inlined
def can_take(cell: int, path: int, length: int, position: int, neighbours: Any) -> int:
    """1 if the path could step through `cell` in place of the one at `position`."""
    reached = (position == 0) | neighbours[cell_at(path, max(position - 1, 0))] >> cell
    goes_on = (position == length - 1) | neighbours[cell] >> cell_at(path, position + 1)
    return reached & goes_on & 1


@inlined
def swaps_to_earlier_path(path: int, length: int, pairs: int, neighbours: Any) -> int:
    """Those `pairs` of positions whose cells can be swapped, to give a path that sorts earlier.

    A word with equal tiles there has the same term on both paths, and needs only the earlier.
    """
    swaps = 0
    while pairs:
        pair = lowest_bit(pairs)
        early, late = _EARLY[pair], _LATE[pair]
        first, second = cell_at(path, early), cell_at(path, late)
        other = path ^ (first ^ second) << 4 * early ^ (first ^ second) << 4 * late
        valid = (second < first) & _steps_on(other, early, neighbours)
        valid &= _steps_on(other, late - 1, neighbours)
        valid &= (early == 0) | _steps_on(other, max(early - 1, 0), neighbours)
        valid &= (late == length - 1) | _steps_on(other, late, neighbours)
        swaps |= valid << pair
        pairs &= pairs - 1
    return swaps


@inlined
def _steps_on(path: int, position: int, neighbours: Any) -> int:
    return neighbours[cell_at(path, position)] >> cell_at(path, position + 1) & 1


@inlined
def cell_at(path: int, position: int) -> int:
    return path >> 4 * position & 15
