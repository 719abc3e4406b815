"""Fixes one cell after another, and drops every choice whose bound is below the threshold.

The nodes whose needs are all met so far are active. Their children's bounds are summed lane by
lane, so the bound is the points met, plus the largest lane of each level still open.
For the example in tree.py and a threshold of 5, a is dropped at 3 + 1, b goes on at 5 + 1, and then
only d is enough. While a bound is far too high, the active nodes are merged, which lowers it.
Plain twin: `plain_candidates` in tests/prover/test_kernels.py.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsdb.prover.merging import merge
from wordsdb.prover.terms import MAX_CELLS, NO_ROOM
from wordsdb.prover.tree import FIRST_LANE, FIRST_NODE, LETTERS, ROW, VECTORS, child_count
from wordsdb.prover.vectors import (
    ITEMS_TESTED,
    LANE_MAX,
    LANES,
    add_packed,
    as_lanes,
    clear_vector,
    copy_vector,
    items_with_bit,
    lanes_reaching,
    largest_lane,
    raw,
)
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.memory import aligned_zeros
from wordsdb.solver.simd.bits import lowest_bit, popcount, prefetch

ROOTS = 4
FRESH, FINISHED = -2, -1
BATCH = 4096
_WORK_PER_PAIR = 8

_MAX_ACTIVE = ROOTS << MAX_CELLS  # each level at most doubles the active nodes
_SUMS_ROW = (MAX_CELLS + 1) * LANES
_UNTRIED, _LETTER, _MET, _FORKS_END, _CARRIED, _CARRIED_END, _TOP = range(0, 7 * ROW, ROW)


class Descent(NamedTuple):
    """The state of a descent, level by level, so that it can pause."""

    state: np.ndarray
    sums: np.ndarray
    active: np.ndarray  # pairs: a node; the end of its children at the levels still open
    forks: np.ndarray  # two rows: the letters that a node has at this level; the first such child
    candidates: np.ndarray  # a row for each board, and in it a letter for each level

    @property
    def top(self) -> int:
        """The end of the nodes that were last merged."""
        return int(self.state[_TOP:].max())


def new_descent() -> Descent:
    return Descent(
        state=np.zeros(7 * ROW, np.int64),
        sums=aligned_zeros((MAX_CELLS + 2) * _SUMS_ROW, np.uint16),
        active=np.empty(2 * _MAX_ACTIVE, np.uint32),
        forks=np.empty(2 * _MAX_ACTIVE, np.uint32),
        candidates=np.empty((BATCH, MAX_CELLS), np.uint8),
    )


@kernel
def descend(
    nodes: np.ndarray,
    levels: np.ndarray,
    last: int,
    descent: Descent,
    level: int,
    threshold: int,
    budget: int,
    top: int,
    merge_from: int,
) -> tuple[int, int, int]:
    """Searches below the roots, which are the first items of `nodes`, down to level `last`.

    Where the bound reaches `merge_from`, the active nodes are merged, from `top` on.
    Pauses when the budget is spent or the batch of candidates is full. Returns the level to go on
    from (or FINISHED), the number of candidates and the work done.
    """
    tree, table, state, sums = raw(nodes), raw(levels), raw(descent.state), raw(descent.sums)
    active, forks = raw(descent.active), raw(descent.forks)
    if level == FRESH:
        level = _start(state, sums, forks, top)
    found = work = 0
    while level >= 0 and found < BATCH and work < budget:
        untried = state[_UNTRIED + level]
        if untried == 0:
            level -= 1
            continue
        state[_UNTRIED + level] = untried & untried - 1
        state[_LETTER + level] = lowest_bit(untried)
        end, met = _activate(tree, state, active, forks, level)
        met += _add_bounds(tree, table, state, sums, active, level, end)
        work += 8 + (end - state[_CARRIED_END + level] >> 1)
        if level < last:
            start, state[_TOP + level + 1] = state[_CARRIED + level], state[_TOP + level]
            others, bound = _bounds(table, sums, level, last, met)
            if bound >= merge_from and 2 < end - start <= 2 * ROOTS:
                root, pairs = _merge_active(tree, table, state, active, level, end, len(nodes))
                work += _WORK_PER_PAIR * pairs
                if root >= FIRST_NODE:
                    active[end] = active[end + 1] = root
                    start, end = end, end + 2
                    _set_sums(tree, table, sums, level, root)
                    others, bound = _bounds(table, sums, level, last, met)
            if bound >= threshold:
                level += 1
                state[_MET + level], deficit = met, threshold - others
                _enter(tree, table, state, sums, active, forks, level, start, end, deficit)
        elif met >= threshold:
            for fixed in range(1, last + 1):
                descent.candidates[found, fixed] = state[_LETTER + fixed]
            found += 1
    return level, found, work


@inlined
def _start(state: Any, sums: Any, forks: Any, top: int) -> int:
    """Level 0 has one letter, which leads to every root."""
    for lane in range(0, _SUMS_ROW, LANES):
        clear_vector(sums, lane)
    for root in range(ROOTS):
        forks[root], forks[_MAX_ACTIVE + root] = 1, root
    for level in range(MAX_CELLS):
        state[_TOP + level] = top
    state[_UNTRIED], state[_FORKS_END] = 1, ROOTS
    state[_MET] = state[_CARRIED] = state[_CARRIED_END] = 0
    return 0


@inlined
def _activate(tree: Any, state: Any, active: Any, forks: Any, level: int) -> tuple[int, int]:
    """Puts the chosen letter's nodes after the carried ones. Returns their end, and points met."""
    letter, end, met = state[_LETTER + level], state[_CARRIED_END + level], state[_MET + level]
    first = state[_FORKS_END + level - 1] if level else 0
    for block in range(first, state[_FORKS_END + level], ITEMS_TESTED):
        having, left = items_with_bit(forks, block, letter), state[_FORKS_END + level] - block
        having &= (1 << left) - 1 if left < ITEMS_TESTED else -1
        while having:
            fork = block + lowest_bit(having)
            before = popcount(np.int64(forks[fork]) & (1 << letter) - 1)
            child = np.int64(tree[np.int64(forks[_MAX_ACTIVE + fork]) + before])
            prefetch(tree, child)
            is_node = child >= FIRST_NODE
            active[end] = active[end + 1] = child
            end += 2 * is_node
            met += child * (not is_node)
            having &= having - 1
    return end, met


@inlined
def _add_bounds(
    tree: Any, table: Any, state: Any, sums: Any, active: Any, level: int, end: int
) -> int:
    """Makes the next level's sums. Returns the new nodes' own points."""
    vectors, row = table[VECTORS + level], (level + 1) * _SUMS_ROW
    points: Any = 0
    for at in range(state[_CARRIED_END + level], end, 2):
        prefetch(tree, active[at] + 16)
        prefetch(tree, active[at] + 32)
    for vector in range(vectors):
        copy_vector(sums, row - _SUMS_ROW + vector * LANES, row + vector * LANES)
    for at in range(state[_CARRIED_END + level], end, 2):
        node = np.int64(active[at])
        points += np.int64(tree[node]) & LANE_MAX
        _add_node(tree, sums, row, node, vectors)
    return points


@inlined
def _add_node(tree: Any, sums: Any, row: int, node: int, vectors: int) -> None:
    bounds = 2 * (node + 1 + vectors)
    for vector in range(vectors):
        mask = np.int64(tree[node + 1 + vector])
        add_packed(sums, row + vector * LANES, as_lanes(tree), bounds, mask)
        bounds += popcount(mask)


@inlined
def _set_sums(tree: Any, table: Any, sums: Any, level: int, node: int) -> None:
    vectors, row = table[VECTORS + level], (level + 1) * _SUMS_ROW
    for vector in range(vectors):
        clear_vector(sums, row + vector * LANES)
    _add_node(tree, sums, row, node, vectors)


@inlined
def _merge_active(
    tree: Any, table: Any, state: Any, active: Any, level: int, end: int, room: int
) -> tuple[Any, int]:
    """Returns their merged tree, or NO_ROOM, and how many pairs of nodes were merged."""
    root, top, total = np.int64(active[end - 2]), state[_TOP + level], 0
    for at in range(end - 4, state[_CARRIED + level] - 2, -2):
        root, top, pairs = merge(tree, table, root, np.int64(active[at]), level, top, room)
        total += pairs
        if root == NO_ROOM:
            return root, total
    state[_TOP + level + 1] = top
    return root, total


@inlined
def _bounds(table: Any, sums: Any, level: int, last: int, met: int) -> tuple[int, int]:
    """The bound without the next level, and with it."""
    for later in range(level + 2, last + 1):
        met += _largest(table, sums, level + 1, later)
    return met, met + _largest(table, sums, level + 1, level + 1)


@inlined
def _largest(table: Any, sums: Any, row: int, level: int) -> int:
    return largest_lane(sums, row * _SUMS_ROW + table[FIRST_LANE + level], table[LETTERS + level])


@inlined
def _enter(
    tree: Any,
    table: Any,
    state: Any,
    sums: Any,
    active: Any,
    forks: Any,
    level: int,
    start: int,
    end: int,
    deficit: int,
) -> None:
    """Finds the letters worth trying, the nodes that fork on them, and the nodes to carry on."""
    lane, every = table[FIRST_LANE + level], table[LETTERS + level]
    promising = lanes_reaching(sums, level * _SUMS_ROW + lane, max(deficit, 0)) & every
    fork, carried = state[_FORKS_END + level - 1], end
    for at in range(start, end, 2):
        node = np.int64(active[at])
        masks = node + 1 + (lane >> 5)
        letters = (np.int64(tree[masks]) | np.int64(tree[masks + 1]) << 32) >> (lane & 31) & every
        first = np.int64(active[at + 1]) - popcount(letters)
        forks[fork], forks[_MAX_ACTIVE + fork] = letters, first
        fork += letters & promising != 0
        active[carried], active[carried + 1] = node, first
        carried += 2 * (first != node - child_count(tree, node))
    state[_UNTRIED + level], state[_FORKS_END + level] = promising, fork
    state[_CARRIED + level], state[_CARRIED_END + level] = end, carried
