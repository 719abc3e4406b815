"""Whether a set of dice can show a board: a matching of cells to dice."""

import numpy as np
from numba import uint64

from wordsdb.optimizer.records import CELLS, Record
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
    walk.waiting[0], walk.die_of_cell[cell] = cell, CELLS
    head, tail, seen = 0, 1, uint64(0)
    while head < tail:
        asking = walk.waiting[head]
        dice = dice_with[walk.board[asking]] & ~seen
        head, seen = head + 1, seen | dice
        if dice & ~taken:
            die = lowest_bit(dice & ~taken)
            walk.wanted_by[die] = asking
            _hand_along(walk, die)
            return _ONE << die
        while dice:
            die = lowest_bit(dice)
            walk.wanted_by[die], walk.waiting[tail] = asking, walk.cell_of_die[die]
            tail, dice = tail + 1, dice & (dice - _ONE)
    return uint64(0)


@inlined
def _hand_along(walk: Record, die: np.uint64) -> None:
    while die != CELLS:
        cell = walk.wanted_by[die]
        released = uint64(walk.die_of_cell[cell])
        walk.die_of_cell[cell], walk.cell_of_die[die] = die, cell
        die = released
