"""The sweep for boards of up to sixteen ordinary tiles, on AVX2 and AVX-512.

Sets of so few cells fit two to a lane, which halves the work of the wide sweep. Several boards
are swept at once, so that one board's waits are filled by the others. Each has a desk, an array
that holds all of its work. A turn at a desk takes the top sixteen partial paths off its stack,
extends each by one cell (the steps in hand), and pushes those that the trie lets go on.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.alphabet import SYMBOLS
from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import GAVE_UP, ORDINARY, Paths, Scratch, Setup
from wordsdb.solver.kernels.single_step_tiles import NOT_ORDINARY
from wordsdb.solver.kernels.slots import SLOT_BITS
from wordsdb.solver.kernels.tally import HITS_AT_A_TURN, prefetch_marks
from wordsdb.solver.memory import aligned_zeros
from wordsdb.solver.simd.bits import popcount, prefetch_each
from wordsdb.solver.simd.lanes import (
    bit_positions,
    gather_halves,
    load,
    look_up_few,
    look_up_short_nibbles,
    nonzero,
    repeated,
    short_nibble_tables,
    store,
    store_selected,
)
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ONE, ROW_SHIFT

CELLS = 16
DESKS = 4

_ZERO, _WIDTH, _HALF, _LOW_HALF = map(np.uint64, (0, WIDTH, 16, 0xFFFF))
_MOST_TURNS = 1024
# A desk begins with its tables and the steps in hand. An entry of _BY_CELL is a cell's neighbours
# over its symbol; a state's cells are those still free over its candidates.
_HOLDERS, _NIBBLES, _BY_CELL, _STEP_NODE, _STEP_CELLS, _COUNTS = (
    np.uint64(WIDTH * n) for n in (0, 3, 7, 8, 9, 10)
)
_HEIGHT, _TURNS, _HIT_COUNT, BOARD_INDEX = (_COUNTS + np.uint64(n) for n in range(4))
# Then come the stack's two columns and the hits' two. Each lies on sixteen zeros, grows by at
# most sixteen at a turn, and is an odd number of cache lines long.
_STACK_ROW, _STACK_CELLS, _HITS, _HIT_CELLS, _DESK_SIZE = (
    np.uint64(WIDTH * (13 + n * (_MOST_TURNS + 17))) for n in range(5)
)


def new_desks() -> np.ndarray:
    return aligned_zeros(DESKS * int(_DESK_SIZE), np.uint32).reshape(DESKS, -1)


@inlined
def begin(setup: Setup, desk: np.ndarray, board: np.ndarray) -> bool:
    """Puts a board on an idle desk, unless one of its tiles is not ordinary."""
    for part in range(3):
        store(desk, _HOLDERS + uint64(part) * _WIDTH, repeated(0))
    for cell in range(uint64(len(board))):
        symbol = setup.tiles[board[cell], ORDINARY]
        desk[_HOLDERS + symbol] |= ONE << cell
        desk[_BY_CELL + cell] = setup.neighbours[cell] << _HALF | symbol
    if desk[_HOLDERS + uint64(NOT_ORDINARY)]:
        return False
    tables = short_nibble_tables((load(desk, _HOLDERS), load(desk, _HOLDERS + _WIDTH)))
    store(desk, _NIBBLES, tables[0])
    store(desk, _NIBBLES + _WIDTH, tables[1])
    store(desk, _NIBBLES + uint64(2) * _WIDTH, tables[2])
    store(desk, _NIBBLES + uint64(3) * _WIDTH, tables[3])
    root = setup.nodes[0]
    cells = load(SLOT_BITS, 0) | repeated(~_LOW_HALF)
    cells = cells & look_up_short_nibbles(tables, repeated(root))
    _push(desk, _ZERO, repeated(root >> ROW_SHIFT), cells)
    return True


@inlined
def advance(setup: Setup, scratch: Scratch, desks: np.ndarray, number: np.uint64) -> bool:
    """Ends a turn at one desk, and prepares the next turn at those before it, so that memory is
    asked for well ahead. Returns whether the desk has stopped."""
    desk = desks[number]
    _enter_nodes(setup, desk)
    _take_steps(desks[(number - ONE) % uint64(DESKS)])
    earlier = desks[(number - uint64(2)) % uint64(DESKS)]
    prefetch_each(setup.nodes, earlier, _STEP_NODE, _WIDTH)
    prefetch_marks(scratch, earlier, _HITS + earlier[_HIT_COUNT] - HITS_AT_A_TURN)
    desk[_TURNS] += 1
    return (desk[_HEIGHT] == 0) | (desk[_TURNS] == _MOST_TURNS)


@inlined
def finish(desk: np.ndarray) -> Paths:
    """Makes a stopped desk idle."""
    hit_count = GAVE_UP if desk[_HEIGHT] else int64(desk[_HIT_COUNT])
    desk[_HEIGHT] = desk[_TURNS] = desk[_HIT_COUNT] = 0
    store(desk, _STEP_NODE, repeated(0))
    store(desk, _STEP_CELLS, repeated(0))
    return desk[_HITS:], desk[_HIT_CELLS:], hit_count


@inlined
def _take_steps(desk: np.ndarray) -> None:
    """The zeros under the stack fill spare lanes. They lead to row 0, and so to nothing."""
    height = uint64(desk[_HEIGHT])
    row = load(desk, _STACK_ROW + height - _WIDTH)
    cells = load(desk, _STACK_CELLS + height - _WIDTH)
    rest = cells & (cells - repeated(1))
    cell_bit = cells ^ rest
    entry = look_up_few(load(desk, _BY_CELL), bit_positions(cell_bit))
    free = cells & repeated(~_LOW_HALF) ^ cell_bit << repeated(_HALF)
    store(desk, _STEP_NODE, row + (entry & repeated(SYMBOLS - 1)))
    store(desk, _STEP_CELLS, free | (free & entry) >> repeated(_HALF))
    _push(desk, max(height, _WIDTH) - _WIDTH, row, rest)


@inlined
def _enter_nodes(setup: Setup, desk: np.ndarray) -> None:
    node, cells = load(desk, _STEP_NODE), load(desk, _STEP_CELLS)
    children, row_and_word = gather_halves(setup.nodes, node)
    words, hit_count = nonzero(row_and_word & repeated(1)), uint64(desk[_HIT_COUNT])
    store_selected(desk, _HITS + hit_count, node, words)
    if setup.valued:
        store_selected(desk, _HIT_CELLS + hit_count, cells >> repeated(_HALF), words)
    desk[_HIT_COUNT] = hit_count + popcount(words)
    low = load(desk, _NIBBLES), load(desk, _NIBBLES + _WIDTH)
    high = load(desk, _NIBBLES + uint64(2) * _WIDTH), load(desk, _NIBBLES + uint64(3) * _WIDTH)
    cells = cells & look_up_short_nibbles(low + high, children)
    _push(desk, uint64(desk[_HEIGHT]), row_and_word >> repeated(1), cells)


@inlined
def _push(desk: np.ndarray, height: np.uint64, row: Any, cells: Any) -> None:
    alive = nonzero(cells & repeated(_LOW_HALF))
    store_selected(desk, _STACK_ROW + height, row, alive)
    store_selected(desk, _STACK_CELLS + height, cells, alive)
    desk[_HEIGHT] = height + popcount(alive)
