"""The sweep for AVX-512 and AVX2: sixteen states at a turn, on boards that fit in the slots.

A round first takes a step from each of many states, and then reads the nodes that they lead to.
Two short loops let the processor overlap its waits for memory, which one long loop does not.
"""

from typing import Any

import numpy as np
from numba import int64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import CAPACITY, GAVE_UP, Paths, Scratch, Setup
from wordsdb.solver.kernels.slots import (
    FOLLOWERS,
    KEEPS,
    SLOT_BITS,
    SYMBOLS,
    by_slot,
    holders_by_nibble,
    lay_out,
)
from wordsdb.solver.kernels.tally import prefetch_marks
from wordsdb.solver.simd.bits import popcount, prefetch_each
from wordsdb.solver.simd.lanes import (
    bit_positions,
    gather_halves,
    load,
    look_up,
    look_up_bytes,
    look_up_nibbles,
    nonzero,
    repeated,
    store,
    store_selected,
    where,
)
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ROW_SHIFT

_ZERO, _WIDTH, _ROUND = np.uint64(0), np.uint64(WIDTH), np.uint64(16 * WIDTH)
_MOST_STEPS = np.uint64(CAPACITY // 16)
# The stack is three columns. Each lies on sixteen zeros, which fill a turn's spare lanes, and
# grows by at most one at a step. A round's steps are four short columns after them. All are an
# odd number of cache lines long.
_COLUMN = np.uint64(_MOST_STEPS + 2 * _ROUND + 17 * WIDTH)
_ROW, _CANDIDATES, _FREE = (_WIDTH + _COLUMN * np.uint64(n) for n in range(3))
_STEP_NODE, _STEP_FREE, _STEP_ONWARD, _STEP_MAY_END = (
    np.uint64(3 * _COLUMN + n * (_ROUND + _WIDTH)) for n in range(4)
)


@inlined
def wide_sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    tables, stack, hits = scratch.cell_masks, scratch.wide_stack, scratch.hits
    fits, openers, enders, has_rivals = lay_out(setup, tables, board)
    if not fits:
        return hits, scratch.wide_hit_cells, GAVE_UP
    holders = holders_by_nibble(tables)
    symbols, followers = by_slot(tables, SYMBOLS), by_slot(tables, FOLLOWERS)
    one, root = repeated(1), setup.nodes[0]
    opening = repeated(openers) & look_up_nibbles(holders, repeated(root))
    height = hit_count = step_count = _ZERO
    for half in (_ZERO, _WIDTH):
        opener = load(SLOT_BITS, half) & opening
        height = _push(stack, height, repeated(root >> ROW_SHIFT), opener, repeated(~_ZERO))
    while height and step_count < _MOST_STEPS:
        steps = max(_WIDTH, min(height, _ROUND) // _WIDTH * _WIDTH)
        first, height = height - steps, max(height, steps) - steps
        step_count += steps
        for step in range(_ZERO, steps, _WIDTH):
            row, free = load(stack, _ROW + first + step), load(stack, _FREE + first + step)
            candidates = load(stack, _CANDIDATES + first + step)
            rest = candidates & (candidates - one)
            height = _push(stack, height, row, rest, free)
            slot_bit = candidates ^ rest
            slot = bit_positions(slot_bit)
            free = free & look_up(by_slot(tables, KEEPS), slot) if has_rivals else free ^ slot_bit
            store(stack, _STEP_NODE + step, where(slot_bit, row + look_up_bytes(symbols, slot)))
            store(stack, _STEP_FREE + step, free)
            store(stack, _STEP_ONWARD + step, free & look_up(followers, slot))
            store(stack, _STEP_MAY_END + step, slot_bit & repeated(enders))
            prefetch_each(setup.nodes, stack, _STEP_NODE + step - _WIDTH, _WIDTH)
        for step in range(_ZERO, steps, _WIDTH):
            node, free = load(stack, _STEP_NODE + step), load(stack, _STEP_FREE + step)
            children, row_and_word = gather_halves(setup.nodes, node)
            candidates = load(stack, _STEP_ONWARD + step) & look_up_nibbles(holders, children)
            words = nonzero(where(load(stack, _STEP_MAY_END + step), row_and_word & one))
            store_selected(hits, hit_count, node, words)
            if setup.valued:
                store_selected(scratch.wide_hit_cells, hit_count, free, words)
            prefetch_marks(scratch, hits, max(hit_count, _WIDTH) - _WIDTH)
            hit_count += popcount(words)
            height = _push(stack, height, row_and_word >> one, candidates, free)
    return hits, scratch.wide_hit_cells, GAVE_UP if height else int64(hit_count)


@inlined
def _push(stack: np.ndarray, height: np.uint64, row: Any, candidates: Any, free: Any) -> np.uint64:
    alive = nonzero(candidates)
    store_selected(stack, _ROW + height, row, alive)
    store_selected(stack, _CANDIDATES + height, candidates, alive)
    store_selected(stack, _FREE + height, free, alive)
    return height + popcount(alive)
