"""Merges two trees into one that holds the terms of both, and whose bound is tighter.

The trees of ac (2 points) and ad (3) have the bounds 2 and 3. Merged, their bound is 3 and not 5,
since c and d compete for one cell. A child that only one tree has is shared, not copied.
Plain twin: `plain_tree` in tests/prover/test_kernels.py, given the terms of both.
"""

from typing import Any

import numpy as np

from wordsdb.prover.terms import NO_ROOM
from wordsdb.prover.tree import (
    FIRST_LANE,
    FIRST_NODE,
    HEADROOM,
    LEVEL_OF_LANE,
    VECTORS,
    child_count,
    first_bound,
    header,
)
from wordsdb.prover.vectors import LANE_MAX, LANES, as_lanes
from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit, popcount, prefetch

# A pair in the queue: two nodes, their level, and where the merged node and its bound belong.
_FIRST, _SECOND, _LEVEL, _PLACE, _BOUND, _PAIR = range(6)


@inlined
def merge(
    tree: Any, table: Any, first: int, second: int, level: int, top: int, end: int
) -> tuple[Any, int, int]:
    """Merges the children below `level`. Nodes are written from `top` up, and the queue of pairs
    from `end` down. Returns the root (or NO_ROOM), the new top and the number of pairs."""
    start = pair = end - _PAIR
    _put(tree, pair, first, second, level, top, 0)
    root, top, free = top, top + 1, pair - _PAIR
    while pair > free:
        if free - top < HEADROOM:
            return NO_ROOM, top, (start - pair) // _PAIR
        top, free = _merge_pair(tree, table, pair, top, free)
        pair -= _PAIR
    for pair in range(free + _PAIR, start, _PAIR):
        place = np.int64(tree[pair + _PLACE])
        bound = _bound(tree, table, np.int64(tree[place]))
        as_lanes(tree)[2 * place + np.int64(tree[pair + _BOUND])] = bound
    return np.int64(tree[root]), top, (start - free) // _PAIR


@inlined
def _merge_pair(tree: Any, table: Any, pair: int, top: int, free: int) -> tuple[int, int]:
    """Writes the merged node, and queues the children that both nodes have."""
    first, second = np.int64(tree[pair + _FIRST]), np.int64(tree[pair + _SECOND])
    level = np.int64(tree[pair + _LEVEL])
    vectors, lanes, count = table[VECTORS + level], table[FIRST_LANE + level], 0
    for vector in range(vectors):
        count += popcount(_mask(tree, first, vector, lanes) | _mask(tree, second, vector, lanes))
    node, points = top + count, min(_points(tree, first) + _points(tree, second), LANE_MAX)
    tree[np.int64(tree[pair + _PLACE])] = node if count else points
    tree[node] = header(points, count, vectors)
    bounds, bound = as_lanes(tree), 2 * (node + 1 + vectors)
    child_1, bound_1 = _children(tree, first)
    child_2, bound_2 = _children(tree, second)
    for vector in range(vectors):
        mask_1, mask_2 = _mask(tree, first, vector, lanes), _mask(tree, second, vector, lanes)
        tree[node + 1 + vector] = mask = mask_1 | mask_2
        while mask:
            lane = lowest_bit(mask)
            in_1, in_2 = mask_1 >> lane & 1, mask_2 >> lane & 1
            one, other = np.int64(tree[child_1]) & -in_1, np.int64(tree[child_2]) & -in_2
            tree[top] = one + other
            bounds[bound] = (np.int64(bounds[bound_1]) & -in_1) + (
                np.int64(bounds[bound_2]) & -in_2
            )
            below = table[LEVEL_OF_LANE + vector * LANES + lane]
            _put(tree, free, one, other, below, top, bound - 2 * top)
            free -= _PAIR * (in_1 & in_2 & (one + other >= FIRST_NODE))
            child_1, bound_1 = child_1 + in_1, bound_1 + in_1
            child_2, bound_2 = child_2 + in_2, bound_2 + in_2
            top, bound, mask = top + 1, bound + 1, mask & mask - 1
    ahead = max(pair - 8 * _PAIR, free)
    prefetch(tree, tree[ahead + _FIRST])
    prefetch(tree, tree[ahead + _SECOND])
    return bound + 1 >> 1, free


@inlined
def _put(tree: Any, pair: int, first: int, second: int, level: int, place: int, bound: int) -> None:
    tree[pair + _FIRST], tree[pair + _SECOND], tree[pair + _LEVEL] = first, second, level
    tree[pair + _PLACE], tree[pair + _BOUND] = place, bound


@inlined
def _mask(tree: Any, node: int, vector: int, lanes: int) -> Any:
    """The node's children in one vector, of those in the first `lanes` lanes."""
    kept = (1 << min(lanes - vector * LANES, LANES)) - 1
    return np.int64(tree[node + 1 + vector]) & kept * (node >= FIRST_NODE)


@inlined
def _points(tree: Any, node: int) -> Any:
    own = np.int64(tree[node]) & LANE_MAX
    return own if node >= FIRST_NODE else node


@inlined
def _children(tree: Any, node: int) -> tuple[int, int]:
    """Where the node's children start, and their bounds."""
    is_node = node >= FIRST_NODE
    return (node - child_count(tree, node)) * is_node, first_bound(tree, node) * is_node


@inlined
def _bound(tree: Any, table: Any, node: int) -> int:
    if node < FIRST_NODE:
        return node
    bound, total, level = first_bound(tree, node), _points(tree, node), 0
    largest: Any = 0
    for vector in range(bound // 2 - node - 1):
        mask = np.int64(tree[node + 1 + vector])
        while mask:
            below = table[LEVEL_OF_LANE + vector * LANES + lowest_bit(mask)]
            closed = largest * (below != level)
            total, largest = total + closed, max(largest - closed, np.int64(as_lanes(tree)[bound]))
            level, bound, mask = below, bound + 1, mask & mask - 1
    return min(total + largest, LANE_MAX)
