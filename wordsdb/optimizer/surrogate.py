"""A linear model that predicts what a move does to log(score + 1), far sooner than solving.

Each triple of tiles along a path has a weight, the same in both directions. Changing the e of `sea`
to t adds the weights of that cell, of sta and of a first t, less those of sea and of a first e. One
pass over a cell's triples weighs sixteen tiles for it at once. Each walk learns its weights from
nothing, by normalised least mean squares. Plain twin: `plain_prediction` in
tests/optimizer/test_kernels.py.
"""

import math
from itertools import combinations
from random import Random

import numpy as np
from numba import int64, uint64

from wordsdb.optimizer.state import CELLS, KINDS, NEAR, NOISE, Record, random_below
from wordsdb.solver.jit import inlined
from wordsdb.solver.simd import lanes

UNIT = 1 << 22  # weights are whole numbers, so that every processor gets the same sums
_ROW = np.uint64(KINDS // 2)
_END, _MIDDLE = 0, 1
_LEARNING_RATE = 0.5
_TRIPLE_SHARE = 0.15
_ERROR_RATE = 0.005
_LEAST_ERROR = 1e-4
_OUTLIER = 4  # in typical errors; a larger miss teaches no more
_NOISE_SIZE = 0.3  # in usual errors


def lay_out_triples(space: Record, neighbours: list[list[int]]) -> None:
    near = [cells[:NEAR] for cells in neighbours]
    for cell, beside in enumerate(near):
        ending = [(middle, end) for middle in beside for end in near[middle] if end != cell]
        triples = [*ending, *combinations(beside, 2)]
        space["ending_count"][cell] = len(ending)
        space["triple_count"][cell] = len(triples)
        space["triples"][cell, : len(triples)] = np.reshape(triples, (-1, 2))
    random = Random(0)
    gumbel = [-math.log(random.expovariate(1)) for _ in space["noise"]]
    space["noise"] = np.multiply(gumbel, _NOISE_SIZE * NOISE)


@inlined
def count_kinds(space: Record, walk: Record, model: Record) -> None:
    """Brings the kinds of tile, and their counts, into line with the board."""
    for kind in range(KINDS):
        model.copies[kind] = 0
    for cell in range(space.cell_count):
        model.kinds[cell] = _kind(walk.board[cell])
        model.copies[model.kinds[cell]] += 1


@inlined
def predict(space: Record, walk: Record, model: Record, chooses: bool) -> float:
    """The expected change in the score's logarithm, for the edits just made to the board.

    If it `chooses`, it first gives the last edit a tile that promises well.
    """
    total = int64(model.by_cell[CELLS])
    for edit in range(walk.edit_count):
        cell = walk.edit_cells[uint64(edit)]
        old, new = uint64(model.kinds[cell]), _kind(walk.board[cell])
        if old == new:
            continue
        for half in range(min(old, new) // _ROW, max(old, new) // _ROW + uint64(1)):
            _weigh_kinds(space, model, cell, half)
        if chooses and edit + 1 == walk.edit_count and new < space.drawable_kinds:
            new = walk.board[cell] = _promising_kind(space, walk, model, old, new // _ROW * _ROW)
        total += model.profile[new] - model.profile[old] + model.by_cell[cell]
        total += model.by_copy[new, model.copies[new]] - model.by_copy[old, model.copies[old] - 1]
        _set_kind(model, cell, new)
    return total / UNIT


@inlined
def undo_move(walk: Record, model: Record) -> None:
    """Undoes the edits that `predict` has seen."""
    for edit in range(walk.edit_count - 1, -1, -1):
        cell, tile = walk.edit_cells[uint64(edit)], walk.edit_tiles[uint64(edit)]
        walk.board[cell] = tile
        _set_kind(model, cell, _kind(tile))


@inlined
def typical_error(walk: Record, model: Record) -> float:
    """By how much a prediction for so many edits is usually out."""
    return model.error * math.sqrt(walk.edit_count)


@inlined
def learn(space: Record, walk: Record, model: Record, miss: float) -> None:
    """Moves the weights behind the last prediction, which was too low by `miss`."""
    error = model.error + _ERROR_RATE * (abs(miss) / math.sqrt(walk.edit_count) - model.error)
    model.error, weight_count = max(error, _LEAST_ERROR), 1.0
    for edit in range(walk.edit_count - 1, -1, -1):
        _set_kind(model, walk.edit_cells[edit], _kind(walk.edit_tiles[edit]))
        weight_count += 3 + 2 * _TRIPLE_SHARE * space.triple_count[walk.edit_cells[edit]]
    limit = _OUTLIER * typical_error(walk, model)
    step = int64(UNIT * _LEARNING_RATE * max(-limit, min(miss, limit)) / weight_count)
    model.by_cell[CELLS] += step
    for edit in range(walk.edit_count):
        cell = walk.edit_cells[edit]
        old, new = uint64(model.kinds[cell]), _kind(walk.board[cell])
        if old != new:
            model.by_cell[cell] += step
            model.by_copy[new, model.copies[new]] += step
            model.by_copy[old, model.copies[old] - 1] -= step
            for kind, share in ((new, _TRIPLE_SHARE), (old, -_TRIPLE_SHARE)):
                _add_to_triples(space, model, cell, kind, int64(step * share))
            _set_kind(model, cell, new)


@inlined
def _weigh_kinds(space: Record, model: Record, cell: int, half: np.uint64) -> None:
    """Fills one half of the profile."""
    total, ending = lanes.broadcast(0), uint64(space.ending_count[cell])
    for triple in range(ending):
        first, second = _others(space, model, cell, triple)
        total = total + lanes.load(model.by_triple[half, _END, first, second], 0)
    for triple in range(ending, uint64(space.triple_count[cell])):
        first, second = _others(space, model, cell, triple)
        total = total + lanes.load(model.by_triple[half, _MIDDLE, first, second], 0)
    lanes.store(model.profile, half * _ROW, total)


@inlined
def _promising_kind(
    space: Record, walk: Record, model: Record, old: np.uint64, first: np.uint64
) -> np.uint64:
    """Of a row of kinds, the best but for the old one, with some noise."""
    at, scale = random_below(walk, NOISE), int64(model.error * (UNIT // NOISE))
    best = -(1 << 62)
    for kind in range(first, min(first + _ROW, uint64(space.drawable_kinds))):
        weight = model.profile[kind] + model.by_copy[kind, model.copies[kind]]
        weight += scale * space.noise[at + kind] - (int64(kind == old) << 48)
        best = max(best, weight * KINDS + int64(kind))
    return uint64(best % KINDS)


@inlined
def _add_to_triples(space: Record, model: Record, cell: int, kind: np.uint64, step: int) -> None:
    """A triple's weight stands in the rows of both its ends, and twice in that of its middle."""
    table = model.by_triple
    for triple in range(uint64(space.triple_count[cell])):
        first, last = _others(space, model, cell, triple)
        start, middle = (kind, first) if triple < space.ending_count[cell] else (first, kind)
        weight = table[start // _ROW, _END, middle, last, start % _ROW] + step
        table[start // _ROW, _END, middle, last, start % _ROW] = weight
        table[last // _ROW, _END, middle, start, last % _ROW] = weight
        table[middle // _ROW, _MIDDLE, start, last, middle % _ROW] = weight
        table[middle // _ROW, _MIDDLE, last, start, middle % _ROW] = weight


@inlined
def _others(space: Record, model: Record, cell: int, triple: int) -> tuple[np.uint64, np.uint64]:
    first, second = space.triples[cell, triple, 0], space.triples[cell, triple, 1]
    return uint64(model.kinds[first]), uint64(model.kinds[second])


@inlined
def _kind(tile: int) -> np.uint64:
    return min(uint64(tile), uint64(KINDS - 1))


@inlined
def _set_kind(model: Record, cell: int, new: np.uint64) -> None:
    model.copies[model.kinds[cell]] -= 1
    model.copies[new] += 1
    model.kinds[cell] = new
