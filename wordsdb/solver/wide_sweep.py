"""The sweep for AVX-512 and AVX2: sixteen states at a turn, on boards that fit in the slots.

A round first takes a step from each of many states, and then reads the nodes that they lead to.
Two short loops let the processor overlap its waits for memory, which one long loop does not.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.bits import behind_branch, popcount
from wordsdb.solver.compiled import inlined
from wordsdb.solver.lanes import (
    bit_positions,
    gather_halves,
    load,
    look_up,
    look_up_bytes,
    look_up_nibbles,
    nonzero,
    popcounts,
    repeated,
    store,
    store_selected,
    where,
)
from wordsdb.solver.layout import CAPACITY, GAVE_UP, Scratch, Setup
from wordsdb.solver.slots import (
    FOLLOWERS,
    KEEPS,
    SLOT_BITS,
    SYMBOLS,
    by_slot,
    holders_by_nibble,
    lay_out,
)
from wordsdb.solver.trie import WORD_SHIFT
from wordsdb.solver.vector_ir import WIDTH

_ZERO, _WIDTH, _ROUND = np.uint64(0), np.uint64(WIDTH), np.uint64(16 * WIDTH)
# The queue is four columns, with room to spare for the two states that each step of a round may
# push. The steps are four short columns after them. All are an odd number of cache lines long.
_ROOM = CAPACITY // 16
_COLUMN = np.uint64(_ROOM + 2 * _ROUND + 17 * WIDTH)
_CHILDREN, _FIRST, _CANDIDATES, _FREE = (_COLUMN * np.uint64(n) for n in range(4))
_STEP_NODE, _STEP_FREE, _STEP_ONWARD, _STEP_MAY_END = (
    np.uint64(4 * _COLUMN + n * (_ROUND + _WIDTH)) for n in range(4)
)


@inlined
def wide_sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> int:
    """Fills `scratch.hits` and `scratch.wide_hit_cells`. Returns their count, or GAVE_UP."""
    tables, queue = scratch.cell_masks, scratch.wide_queue
    fits, openers, enders, has_rivals = lay_out(setup, tables, board)
    if not fits:
        return GAVE_UP
    holders = holders_by_nibble(tables)
    symbols, followers = by_slot(tables, SYMBOLS), by_slot(tables, FOLLOWERS)
    one, root = repeated(1), setup.nodes[0]
    opening = repeated(openers) & look_up_nibbles(holders, repeated(root))
    tail = head = hit_count = _ZERO
    for half in (_ZERO, _WIDTH):
        opener = load(SLOT_BITS, half) & opening
        free = repeated(~_ZERO)
        tail = _push(queue, tail, repeated(root), repeated(root >> WORD_SHIFT), opener, free)
    while head < tail:
        if tail >= uint64(_ROOM):
            return GAVE_UP
        if tail - head < _WIDTH:  # pad the last states with ones that have no candidates
            store(queue, _CANDIDATES + tail, repeated(0))
            tail = behind_branch(head + _WIDTH)
        steps = _ZERO
        while tail - head >= _WIDTH and steps < _ROUND:
            children, first = load(queue, _CHILDREN + head), load(queue, _FIRST + head)
            candidates, free = load(queue, _CANDIDATES + head), load(queue, _FREE + head)
            rest = candidates & (candidates - one)
            tail = _push(queue, tail, children, first, rest, free)
            slot_bit = candidates ^ rest
            slot = bit_positions(slot_bit)
            below = children & ((one << look_up_bytes(symbols, slot)) - one)
            free = free & look_up(by_slot(tables, KEEPS), slot) if has_rivals else free ^ slot_bit
            store(queue, _STEP_NODE + steps, where(slot_bit, (first >> one) + popcounts(below)))
            store(queue, _STEP_FREE + steps, free)
            store(queue, _STEP_ONWARD + steps, where(slot_bit, free & look_up(followers, slot)))
            store(queue, _STEP_MAY_END + steps, slot_bit & repeated(enders))
            head, steps = head + _WIDTH, steps + _WIDTH
        for step in range(_ZERO, steps, _WIDTH):
            node, free = load(queue, _STEP_NODE + step), load(queue, _STEP_FREE + step)
            children, first = gather_halves(setup.nodes, node)
            candidates = load(queue, _STEP_ONWARD + step) & look_up_nibbles(holders, children)
            words = nonzero(where(load(queue, _STEP_MAY_END + step), first & one))
            store_selected(scratch.hits, hit_count, node, words)
            if setup.valued:
                store_selected(scratch.wide_hit_cells, hit_count, free, words)
            hit_count += popcount(words)
            tail = _push(queue, tail, children, first, candidates, free)
    return int64(hit_count)


@inlined
def _push(
    queue: np.ndarray, tail: np.uint64, children: Any, first: Any, candidates: Any, free: Any
) -> np.uint64:
    alive = nonzero(candidates)
    store_selected(queue, _CHILDREN + tail, children, alive)
    store_selected(queue, _FIRST + tail, first, alive)
    store_selected(queue, _CANDIDATES + tail, candidates, alive)
    store_selected(queue, _FREE + tail, free, alive)
    return tail + popcount(alive)
