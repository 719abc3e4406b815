"""Lists every path that spells a word, on boards that fit in the slots, with AVX2 or AVX-512.

It is the search of `scalar_sweep.py` on a stack, sixteen states to an iteration: on ca/ts, "c" is
a lane with its trie row, the candidates 0b0110 and the free slots ~0b0001. One loop takes a step
from a block of states and the next reads the nodes that they lead to, so that the waits for
memory overlap. Plain twin: `reference.solve`.
"""

from typing import Any

import numpy as np
from numba import int64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import CAPACITY, GAVE_UP, Paths, Scratch, Setup
from wordsdb.solver.kernels.slots import (
    FOLLOWERS,
    FREE_AFTER,
    SLOT_BITS,
    SYMBOLS,
    lay_out,
    slots_by_nibble,
)
from wordsdb.solver.kernels.tally import prefetch_marks
from wordsdb.solver.simd.bits import popcount, prefetch_each
from wordsdb.solver.simd.lanes import (
    bit_positions,
    broadcast,
    compress_store,
    gather_halves,
    load,
    load_pair,
    look_up,
    look_up_bytes,
    look_up_nibbles,
    nonzero,
    store,
    where,
)
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ZERO, child_index

_WIDTH, _BLOCK = np.uint64(WIDTH), np.uint64(16 * WIDTH)
_MAX_STEPS = np.uint64(CAPACITY // 16)
# The stack is three columns. Each lies on sixteen zeros, which fill an iteration's spare lanes, and
# grows by at most one at a step. A block's steps are four short columns after them. All are an
# odd number of cache lines long.
_COLUMN = np.uint64(_MAX_STEPS + 2 * _BLOCK + 17 * WIDTH)
_ROW, _CANDIDATES, _FREE = (_WIDTH + _COLUMN * np.uint64(n) for n in range(3))
_STEP_NODE, _STEP_FREE, _STEP_ONWARD, _STEP_MAY_END = (
    np.uint64(3 * _COLUMN + n * (_BLOCK + _WIDTH)) for n in range(4)
)


@inlined
def wide_sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    tables, stack, hits = scratch.cell_masks, scratch.wide_stack, scratch.hits
    fits, may_start, may_end, has_alternatives = lay_out(setup, tables, board)
    if not fits:
        return hits, scratch.wide_hit_cells, GAVE_UP
    by_nibble = slots_by_nibble(tables)
    symbols, followers = load_pair(tables, SYMBOLS), load_pair(tables, FOLLOWERS)
    one, root = broadcast(1), setup.nodes[0]
    starts = broadcast(may_start) & look_up_nibbles(by_nibble, broadcast(root))
    height = hit_count = step_count = ZERO
    for half in (ZERO, _WIDTH):
        start = load(SLOT_BITS, half) & starts
        height = _push(stack, height, broadcast(child_index(root, ZERO)), start, broadcast(~ZERO))
    while height and step_count < _MAX_STEPS:
        steps = max(_WIDTH, min(height, _BLOCK) // _WIDTH * _WIDTH)
        first, height = height - steps, max(height, steps) - steps
        step_count += steps
        for step in range(ZERO, steps, _WIDTH):
            row, free = load(stack, _ROW + first + step), load(stack, _FREE + first + step)
            candidates = load(stack, _CANDIDATES + first + step)
            rest = candidates & (candidates - one)
            height = _push(stack, height, row, rest, free)
            slot_bit = candidates ^ rest
            slot = bit_positions(slot_bit)
            if has_alternatives:
                free = free & look_up(load_pair(tables, FREE_AFTER), slot)
            else:
                free = free ^ slot_bit
            store(stack, _STEP_NODE + step, where(slot_bit, row + look_up_bytes(symbols, slot)))
            store(stack, _STEP_FREE + step, free)
            store(stack, _STEP_ONWARD + step, free & look_up(followers, slot))
            store(stack, _STEP_MAY_END + step, slot_bit & broadcast(may_end))
            prefetch_each(setup.nodes, stack, _STEP_NODE + step - _WIDTH, _WIDTH)
        for step in range(ZERO, steps, _WIDTH):
            node, free = load(stack, _STEP_NODE + step), load(stack, _STEP_FREE + step)
            children, row_and_word = gather_halves(setup.nodes, node)
            candidates = load(stack, _STEP_ONWARD + step) & look_up_nibbles(by_nibble, children)
            words = nonzero(where(load(stack, _STEP_MAY_END + step), row_and_word & one))
            compress_store(hits, hit_count, node, words)
            if setup.valued:
                compress_store(scratch.wide_hit_cells, hit_count, free, words)
            prefetch_marks(scratch, hits, max(hit_count, _WIDTH) - _WIDTH)
            hit_count += popcount(words)
            height = _push(stack, height, row_and_word >> one, candidates, free)
    return hits, scratch.wide_hit_cells, GAVE_UP if height else int64(hit_count)


@inlined
def _push(stack: np.ndarray, height: np.uint64, row: Any, candidates: Any, free: Any) -> np.uint64:
    alive = nonzero(candidates)
    compress_store(stack, _ROW + height, row, alive)
    compress_store(stack, _CANDIDATES + height, candidates, alive)
    compress_store(stack, _FREE + height, free, alive)
    return height + popcount(alive)
