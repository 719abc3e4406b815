"""Makes a child of two boards: a side or a corner of one takes the tiles of the other, which may
first be turned, mirrored, or shifted by a row or a column.

With its top row from wx/yz upside down, ab/cd becomes yz/cd. Good boards are made of parts that
suit many others, and small moves could never carry such a part across.
"""

from random import Random

import numpy as np
from numba import uint64

from wordsdb.optimizer.conditions import avoided_paths
from wordsdb.optimizer.dice_matching import can_roll
from wordsdb.optimizer.moves import put
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.state import CROSSINGS, INFEASIBLE, Arrays, Record, random_below
from wordsdb.optimizer.surrogate import predict, undo_move
from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import Scratch

_SHIFTS = [(0, 0)] * 12 + [(0, 1), (1, 0), (0, -1), (-1, 0)] * 2
_SHIFTS += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
_BOLDNESS = 0.4  # in usual errors, a bonus for each tile changed, which the model holds against it


def lay_out_crossings(
    space: Record, problem: Problem, orders: list[tuple[int, ...]], is_hexagonal: bool
) -> None:
    """A free cell takes no fixed tile, but that of a free cell drawn at random."""
    random = Random(0)
    size = problem.size
    free = problem.free_cells
    for crossing in range(CROSSINGS):
        grid = np.reshape(orders[crossing % len(orders)], (size.rows, size.columns))
        down, right = random.choice(_SHIFTS)
        grid = np.roll(grid, (down, right), (0, 1))
        if is_hexagonal and down:  # so that all rows move half a cell the same way
            grid[::2] = np.roll(grid[::2], 1, 1)
        sources = grid.ravel().tolist()
        sources = [random.choice(free) if cell in problem.fixed else cell for cell in sources]
        space["sources"][crossing, : size.cells] = sources
        space["regions"][crossing] = sum(1 << cell for cell in _region(problem, random))


def _region(problem: Problem, random: Random) -> list[int]:
    """Some free cells: those nearest to a side, or to a corner by either of two measures."""
    size = problem.size
    free = problem.free_cells
    rows, columns = np.divmod(free, size.columns)
    down, across = rows * random.choice((1, -1)), columns * random.choice((1, -1))
    down, across = down - down.min(), across - across.min()
    corner = np.maximum(down + random.randint(-1, 1), across)
    distances = random.choice([down, across] * 3 + [down + across, corner])
    reach = np.sort(distances)[int(len(free) * random.uniform(0.2, 0.5))]
    return np.compress(distances <= reach, free).tolist()


@inlined
def cross(arrays: Arrays, scratch: Scratch) -> None:
    """Changes the walk's board by the crossing that promises most.

    Many are drawn, as the surrogate judges them in far less time than annealing takes. One must
    change over a quarter of the free cells; if none does and is allowed, the board stays.
    """
    space, walk, model = arrays.space[0], arrays.walk[0], arrays.surrogate[0]
    population = arrays.population[0]
    best, chosen = -np.inf, (uint64(0), uint64(0), uint64(0))
    for _ in range(1 + space.free_count**2 // 8):
        donor = random_below(walk, population.size)
        source, region = random_below(walk, CROSSINGS), space.regions[random_below(walk, CROSSINGS)]
        _fill(space, walk, population.boards[donor], source, region)
        promise = predict(space, walk, model, False) + _BOLDNESS * model.error * walk.edit_count
        if (
            promise > best
            and walk.edit_count * 4 > space.free_count
            and can_roll(space, walk, arrays.dice_with)
            and avoided_paths(arrays, scratch) != INFEASIBLE
        ):
            best, chosen = promise, (donor, source, region)
        undo_move(walk, model)
    _fill(space, walk, population.boards[chosen[0]], chosen[1], chosen[2])


@inlined
def _fill(
    space: Record, walk: Record, donor: np.ndarray, source: np.uint64, region: np.uint64
) -> None:
    walk.edit_count = 0
    for cell in range(uint64(space.cell_count)):
        if region >> cell & uint64(1):
            put(walk, cell, donor[space.sources[source, cell]])
