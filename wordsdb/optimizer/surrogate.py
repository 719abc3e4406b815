"""A linear model that predicts what a move does to log(score + 1), far sooner than solving.

Changing the e of `sea` to t adds the weights of that cell, of e-to-t, of the pairs st and ta and of
a first t, less those of the pairs se and ea and of a first e. Each walk learns its weights from
nothing, by normalised least mean squares. Plain twin: `plain_prediction` in
tests/optimizer/test_kernels.py.
"""

import math

import numpy as np
from numba import float32, uint64

from wordsdb.optimizer.state import CELLS, KINDS, NEAR, Record
from wordsdb.solver.jit import inlined

_NO_CELL = KINDS - 1
_LEARNING_RATE = 0.6
_PAIR_SHARE = 0.25
_WEIGHTS_PER_EDIT = 5.5
_ERROR_RATE = 0.005


@inlined
def count_kinds(space: Record, walk: Record) -> None:
    """Brings the kinds of tile, and their counts, into line with the board."""
    for kind in range(KINDS):
        walk.copies[kind] = 0
    for cell in range(space.cell_count):
        walk.kinds[cell] = _kind(walk.board[cell])
        walk.copies[walk.kinds[cell]] += 1
    walk.kinds[CELLS] = _NO_CELL


@inlined
def predict(space: Record, walk: Record) -> float:
    """The expected change in the score's logarithm, for the edits just made to the board."""
    total = walk.by_cell[CELLS]
    for edit in range(uint64(walk.edit_count)):
        cell = walk.edit_cells[edit]
        old, new = _set_kind(walk, cell, _kind(walk.board[cell]))
        if old != new:
            pairs = float32(0)
            for side in range(NEAR):
                other = walk.kinds[space.near[cell, side]]
                pairs += walk.by_pair[new, other] - walk.by_pair[old, other]
            copies = walk.by_copy[new, walk.copies[new] - 1] - walk.by_copy[old, walk.copies[old]]
            total += pairs + copies + walk.by_cell[cell] + walk.by_change[old, new]
    return total


@inlined
def undo_move(walk: Record) -> None:
    """Undoes the edits that `predict` has seen."""
    for edit in range(walk.edit_count - 1, -1, -1):
        cell, tile = walk.edit_cells[uint64(edit)], walk.edit_tiles[uint64(edit)]
        walk.board[cell] = tile
        _set_kind(walk, cell, _kind(tile))


@inlined
def typical_error(walk: Record) -> float:
    """By how much a prediction for so many edits is usually out."""
    return walk.error * math.sqrt(walk.edit_count)


@inlined
def learn(space: Record, walk: Record, miss: float) -> None:
    """Moves the weights behind the last prediction, which was too low by `miss`."""
    walk.error += _ERROR_RATE * (abs(miss) / math.sqrt(walk.edit_count) - walk.error)
    step = _LEARNING_RATE * miss / (1 + _WEIGHTS_PER_EDIT * walk.edit_count)
    walk.by_cell[CELLS] += step
    for edit in range(walk.edit_count - 1, -1, -1):
        _set_kind(walk, walk.edit_cells[edit], _kind(walk.edit_tiles[edit]))
    for edit in range(walk.edit_count):
        cell = walk.edit_cells[edit]
        old, new = _set_kind(walk, cell, _kind(walk.board[cell]))
        if old != new:
            walk.by_cell[cell] += step
            walk.by_change[old, new] += step
            walk.by_copy[new, walk.copies[new] - 1] += step
            walk.by_copy[old, walk.copies[old]] -= step
            for side in range(NEAR):
                other = walk.kinds[space.near[cell, side]]
                if other != _NO_CELL:
                    _add_to_pair(walk, new, other, step * _PAIR_SHARE)
                    _add_to_pair(walk, old, other, -step * _PAIR_SHARE)


@inlined
def _kind(tile: int) -> np.uint64:
    return min(uint64(tile), uint64(_NO_CELL - 1))


@inlined
def _set_kind(walk: Record, cell: int, new: np.uint64) -> tuple[np.uint64, np.uint64]:
    old = uint64(walk.kinds[cell])
    walk.kinds[cell] = new
    walk.copies[old] -= 1
    walk.copies[new] += 1
    return old, new


@inlined
def _add_to_pair(walk: Record, first: int, second: int, step: float) -> None:
    walk.by_pair[first, second] += step
    walk.by_pair[second, first] = walk.by_pair[first, second]
