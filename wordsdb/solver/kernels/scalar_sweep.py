"""Lists every path that spells a word, on any board and any processor.

A state is a trie node, the cells still free, and the candidates: free neighbours whose letter
continues a word. States wait in a queue. Each turn takes one candidate and writes the rest of
the state and the new state at the tail, which advances by a comparison's result, so that
plain tiles cause no unpredictable branch.
"""

import numpy as np
from numba import int64, uint64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import (
    CAPACITY,
    ENDS_WORD,
    FIRSTS,
    GAVE_UP,
    KIND,
    LONG_FROM,
    LONG_TO,
    SINGLES,
    STARTS_WORD,
    Paths,
    Scratch,
    Setup,
)
from wordsdb.solver.simd.bits import lanes_sharing, lowest_bit
from wordsdb.solver.trie import ONE, WORD_SHIFT, child_index

_ZERO, _TWO, _STATE = np.uint64(0), np.uint64(2), np.uint64(3)
_QUEUE_END = np.uint64(3 * CAPACITY)


@inlined
def sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    nodes, neighbours, queue = setup.nodes, setup.neighbours, scratch.queue
    firsts = scratch.cell_masks
    special = start_only = everywhere = _ZERO
    for cell in range(len(board)):
        kind, bit = setup.tiles[board[cell], KIND], ONE << uint64(cell)
        firsts[cell] = setup.tiles[board[cell], FIRSTS]
        everywhere |= bit
        special |= bit if kind else _ZERO
        start_only |= bit if kind & STARTS_WORD else _ZERO
    openers = lanes_sharing(firsts, nodes[0], neighbours) & everywhere
    while start_only:
        firsts[lowest_bit(start_only)] = 0
        start_only &= start_only - ONE
    tail = _push(queue, _ZERO, nodes[0], everywhere, openers)
    head = hit_count = _ZERO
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
                setup, scratch, board[cell], node, free, onward, tail, hit_count
            )
        else:
            index = child_index(node, uint64(firsts[cell]))
            tail, hit_count = _enter(setup, scratch, index, free, onward, tail, hit_count)
    return scratch.hits, scratch.hit_cells, int64(hit_count)


@inlined
def _push(
    queue: np.ndarray, tail: np.uint64, node: np.uint64, free: np.uint64, candidates: np.uint64
) -> np.uint64:
    queue[tail], queue[tail + ONE], queue[tail + _TWO] = node, free, candidates
    return tail + _STATE * uint64(candidates != _ZERO)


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
    return tail, hit_count + (node >> WORD_SHIFT & ONE)


@inlined
def _enter_special(
    setup: Setup,
    scratch: Scratch,
    tile: int,
    node: np.uint64,
    free: np.uint64,
    onward: np.uint64,
    tail: np.uint64,
    hit_count: np.uint64,
) -> tuple[np.uint64, np.uint64]:
    """Enters every node that one of the tile's spellings leads to."""
    if setup.tiles[tile, KIND] & ENDS_WORD:
        onward = _ZERO
    singles = node & uint64(setup.tiles[tile, SINGLES])
    at, end = int64(setup.tiles[tile, LONG_FROM]), int64(setup.tiles[tile, LONG_TO])
    while singles or at < end:
        if tail >= _QUEUE_END or hit_count >= uint64(CAPACITY):
            return _QUEUE_END + _STATE, hit_count  # the sweep sees a full queue and gives up
        if singles:
            index = child_index(node, ONE << lowest_bit(singles))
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
    index = _ZERO
    for at in range(spelling + 1, spelling + 1 + setup.spellings[spelling]):
        bit = ONE << uint64(setup.spellings[at])
        if not node & bit:
            return _ZERO
        index = child_index(node, bit)
        node = setup.nodes[index]
    return index
