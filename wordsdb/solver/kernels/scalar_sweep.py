"""Lists every path that spells a word, on any board and any processor.

A state is a trie node, the cells still free, and the candidates: free neighbours whose letter
continues a word. With cat and cts on ca/ts, ("c", {a, t, s}, {a, t}) gives ("c", {a, t, s}, {t})
and ("ca", {t, s}, {t}). Both are written at the tail of a queue, which advances only past those
with candidates, so that plain tiles cause no unpredictable branch. Plain twin: `reference.solve`.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import CAPACITY, GAVE_UP, Paths, Scratch, Setup
from wordsdb.solver.simd.bits import lanes_sharing, lowest_bit
from wordsdb.solver.trie import ONE, ZERO, child_index, has_child, is_word

_TWO, _STATE = np.uint64(2), np.uint64(3)
_QUEUE_END = np.uint64(3 * CAPACITY)


@inlined
def sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    nodes, neighbours, queue = setup.nodes, setup.neighbours, scratch.queue
    firsts = scratch.cell_masks
    special = start_only = everywhere = ZERO
    for cell in range(len(board)):
        tile, bit = setup.tiles[board[cell]], ONE << uint64(cell)
        firsts[cell] = tile.firsts
        everywhere |= bit
        special |= bit if tile.special else ZERO
        start_only |= bit if tile.starts_word else ZERO
    may_start = lanes_sharing(firsts, nodes[0], neighbours) & everywhere
    while start_only:
        firsts[lowest_bit(start_only)] = 0
        start_only &= start_only - ONE
    tail = _push(queue, ZERO, nodes[0], everywhere, may_start)
    head = hit_count = ZERO
    while head < tail:
        if tail >= _QUEUE_END or hit_count >= uint64(CAPACITY):
            return scratch.hits, scratch.hit_cells, GAVE_UP
        node, free, candidates = queue[head], queue[head + ONE], queue[head + _TWO]
        head += _STATE
        cell, rest = lowest_bit(candidates), candidates & (candidates - ONE)
        tail = _push(queue, tail, node, free, rest)
        free &= ~(ONE << cell)
        onward = uint64(neighbours[cell]) & free
        if special >> cell & ONE:
            tail, hit_count = _enter_special(
                setup, scratch, setup.tiles[board[cell]], node, free, onward, tail, hit_count
            )
        else:
            index = child_index(node, lowest_bit(uint64(firsts[cell])))
            tail, hit_count = _enter(setup, scratch, index, free, onward, tail, hit_count)
    return scratch.hits, scratch.hit_cells, int64(hit_count)


@inlined
def _push(
    queue: np.ndarray, tail: np.uint64, node: np.uint64, free: np.uint64, candidates: np.uint64
) -> np.uint64:
    queue[tail], queue[tail + ONE], queue[tail + _TWO] = node, free, candidates
    return tail + _STATE * uint64(candidates != ZERO)


@inlined
def _enter(
    setup: Setup,
    scratch: Scratch,
    index: np.uint64,
    free: np.uint64,
    onward: np.uint64,
    tail: np.uint64,
    hit_count: np.uint64,
) -> tuple[np.uint64, np.uint64]:
    node = setup.nodes[index]
    candidates = lanes_sharing(scratch.cell_masks, node, setup.neighbours) & onward
    scratch.hits[hit_count] = index
    if setup.valued:
        scratch.hit_cells[hit_count] = free
    tail = _push(scratch.queue, tail, node, free, candidates)
    return tail, hit_count + is_word(node)


@inlined
def _enter_special(
    setup: Setup,
    scratch: Scratch,
    tile: Any,
    node: np.uint64,
    free: np.uint64,
    onward: np.uint64,
    tail: np.uint64,
    hit_count: np.uint64,
) -> tuple[np.uint64, np.uint64]:
    """Enters every node that one of the tile's spellings leads to."""
    if tile.ends_word:
        onward = ZERO
    singles = node & uint64(tile.singles)
    at, end = int64(tile.long_from), int64(tile.long_to)
    while singles or at < end:
        if tail >= _QUEUE_END or hit_count >= uint64(CAPACITY):
            return _QUEUE_END + _STATE, hit_count  # the sweep sees a full queue and gives up
        if singles:
            index = child_index(node, lowest_bit(singles))
            singles &= singles - ONE
        else:
            index = _follow(setup, node, at)
            at += 1 + setup.spellings[at]
        if index:
            tail, hit_count = _enter(setup, scratch, index, free, onward, tail, hit_count)
    return tail, hit_count


@inlined
def _follow(setup: Setup, node: np.uint64, spelling: int) -> np.uint64:
    """The index of the node that a long spelling leads to, or 0."""
    index = ZERO
    for at in range(spelling + 1, spelling + 1 + setup.spellings[spelling]):
        if not has_child(node, setup.spellings[at]):
            return ZERO
        index = child_index(node, setup.spellings[at])
        node = setup.nodes[index]
    return index
