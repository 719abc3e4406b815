"""Whether a set of dice can show a board: a bipartite matching, grown by augmenting paths.

The dice ab and ac show `ab`: a takes the first die, then moves to the second to free it for b.
They cannot show `bb`. Plain twin: `plain_can_roll` in tests/optimizer/test_kernels.py.
"""

import numpy as np
from numba import uint64

from wordsdb.optimizer.state import CELLS, Record
from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit

_ONE = np.uint64(1)


@inlined
def can_roll(space: Record, walk: Record, dice_with: np.ndarray) -> bool:
    taken, cells = uint64(0), space.needs_die
    while cells:
        gained = _find_die(walk, dice_with, lowest_bit(cells), taken)
        if not gained:
            return False
        taken, cells = taken | gained, cells & (cells - _ONE)
    return True


@inlined
def _find_die(walk: Record, dice_with: np.ndarray, cell: np.uint64, taken: np.uint64) -> np.uint64:
    """Gives `cell` a die, moving other cells to other dice. Returns the bit newly taken, or 0."""
    walk.queue[0], walk.die_of_cell[cell] = cell, CELLS
    head, tail, seen = 0, 1, uint64(0)
    while head < tail:
        asking = walk.queue[head]
        dice = dice_with[walk.board[asking]] & ~seen
        head, seen = head + 1, seen | dice
        if dice & ~taken:
            die = lowest_bit(dice & ~taken)
            walk.wanted_by[die] = asking
            _augment(walk, die)
            return _ONE << die
        while dice:
            die = lowest_bit(dice)
            walk.wanted_by[die], walk.queue[tail] = asking, walk.cell_of_die[die]
            tail, dice = tail + 1, dice & (dice - _ONE)
    return uint64(0)


@inlined
def _augment(walk: Record, die: np.uint64) -> None:
    while die != CELLS:
        cell = walk.wanted_by[die]
        released = uint64(walk.die_of_cell[cell])
        walk.die_of_cell[cell], walk.cell_of_die[die] = die, cell
        die = released
