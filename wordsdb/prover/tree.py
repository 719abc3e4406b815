"""Builds the tree that bounds a bin's terms.

A node holds the terms that begin with the same needs. It has a child for each need that comes
next, and each need (a level's letter) has a lane; the last level has the lowest lanes. A node's
bound is its own points plus, for each level, the largest bound among the children there.
With the letters a, b at level 1 and c, d at level 2, take the terms a (1 point), ac (2), bd (5) and
c (1). The root has the children a (bound 3), b (5) and c (1), so its bound is max(3, 5) + 1 = 6.
Plain twin: `plain_tree` in tests/prover/test_kernels.py.

In 32-bit items, a node is: its children; a header (its points, how many children, how many masks),
which is where references point; masks of its children's lanes; their bounds, 16 bits each. A
reference below `FIRST_NODE` stands for a node without children, and is its points.
"""

from typing import Any

import numpy as np

from wordsdb.prover.terms import MAX_CELLS, NO_ROOM
from wordsdb.prover.vectors import LANE_MAX, LANES, as_lanes, clear_vector, highest_bit, raw
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.simd.bits import lowest_bit

FIRST_NODE = LANE_MAX + 1
MAX_LETTERS = LANES - 1
_MAX_LANES = MAX_CELLS * LANES

# The table of levels. Level 0 stands for the bin; LEVEL_OF_BIT is indexed by a term's bits.
ROW = 64
SHIFT, BITS_FROM, FIRST_LANE, LETTERS, VECTORS, LEVEL_OF_BIT, LEVEL_OF_LANE = range(0, 7 * ROW, ROW)
TABLE_SIZE = LEVEL_OF_LANE + _MAX_LANES

# The nodes from the root to the current term are open; their finished children are pending.
_LEVEL, _LANE, _POINTS, _FIRST_PENDING, _SUM, _LARGEST, _CHILD_LEVEL, _FRAME = range(8)
_PENDING = _FRAME * (MAX_CELLS + 1)
OPEN_SIZE = _PENDING + 3 * MAX_CELLS * _MAX_LANES
# The most that one term can add to the tree: every level's node, with every lane.
HEADROOM = MAX_CELLS * 2 * _MAX_LANES


@kernel
def build_tree(
    sorted_terms: np.ndarray,
    points: np.ndarray,
    levels: np.ndarray,
    nodes: np.ndarray,
    top: int,
    scratch: np.ndarray,
) -> tuple[int, int]:
    """Writes nodes from `top` on. Returns the root and the new top, or NO_ROOM."""
    terms, table, tree, stack = raw(sorted_terms), raw(levels), raw(nodes), raw(scratch)
    count, ranks, limit = len(sorted_terms), len(points) - 1, len(nodes) - HEADROOM
    frame, pending, before = 0, _PENDING, 1
    _open(stack, frame, 0, 0, pending)
    for at in range(count):
        if top > limit:
            return NO_ROOM, top
        term = terms[at]
        score = points[term & ranks]
        # The levels at which this term differs from the terms before and after it.
        after = table[LEVEL_OF_BIT + highest_bit(term ^ terms[min(at + 1, count - 1)] | 1)]
        after = after if at + 1 < count else 1
        unopened = term & table[BITS_FROM + before] & ~ranks
        own = unopened & table[BITS_FROM + after]
        shared = unopened ^ own
        while shared:
            level = table[LEVEL_OF_BIT + highest_bit(shared)]
            frame += _FRAME
            _open(stack, frame, level, _lane(table, term, level), pending)
            shared &= table[BITS_FROM + level + 1]
        if own:
            top, child, level = _write_chain(table, tree, top, own, score)
            pending = _add_child(
                stack, frame, pending, level, _lane(table, term, level), child, score
            )
        else:
            stack[frame + _POINTS] += score
        while stack[frame + _LEVEL] >= after:
            level, lane = stack[frame + _LEVEL], stack[frame + _LANE]
            bound = stack[frame + _POINTS] + stack[frame + _SUM] + stack[frame + _LARGEST]
            top, child = _write_node(table, tree, top, stack, frame, pending)
            pending = stack[frame + _FIRST_PENDING]
            frame -= _FRAME
            pending = _add_child(stack, frame, pending, level, lane, child, bound)
        before = after
    if top > limit:
        return NO_ROOM, top
    top, root = _write_node(table, tree, top, stack, frame, pending)
    return root, top


@inlined
def header(points: int, children: int, vectors: int) -> int:
    return vectors << 26 | children << 16 | points


@inlined
def child_count(tree: Any, node: int) -> Any:
    return np.int64(tree[node]) >> 16 & 1023


@inlined
def first_bound(tree: Any, node: int) -> Any:
    """Where the bounds of the node's children start, in 16-bit items."""
    return 2 * (node + 1 + (np.int64(tree[node]) >> 26))


@inlined
def _lane(table: Any, term: int, level: int) -> int:
    digit = (term & table[BITS_FROM + level]) >> table[SHIFT + level]
    return table[FIRST_LANE + level] + digit - 1


@inlined
def _open(stack: Any, frame: int, level: int, lane: int, pending: int) -> None:
    stack[frame + _LEVEL], stack[frame + _LANE] = level, lane
    stack[frame + _FIRST_PENDING] = pending
    stack[frame + _POINTS] = stack[frame + _SUM] = stack[frame + _LARGEST] = 0


@inlined
def _add_child(
    stack: Any, frame: int, pending: int, level: int, lane: int, child: int, bound: int
) -> int:
    stack[pending], stack[pending + 1], stack[pending + 2] = lane, child, min(bound, LANE_MAX)
    closed = stack[frame + _LARGEST] * (stack[frame + _CHILD_LEVEL] != level)
    stack[frame + _SUM] += closed
    stack[frame + _LARGEST] = max(stack[frame + _LARGEST] - closed, bound)
    stack[frame + _CHILD_LEVEL] = level
    return pending + 3


@inlined
def _write_chain(table: Any, tree: Any, top: int, needs: int, score: int) -> tuple[int, int, int]:
    """The nodes that hold one term alone. Returns the new top, the first node and its level."""
    child, level = score, table[LEVEL_OF_BIT + lowest_bit(needs)]
    rest = needs & ~table[BITS_FROM + level]
    while rest:
        lane = _lane(table, needs, level)
        level = table[LEVEL_OF_BIT + lowest_bit(rest)]
        rest &= ~table[BITS_FROM + level]
        bounds = top + 2 + table[VECTORS + level]
        tree[top], tree[top + 1] = child, header(0, 1, table[VECTORS + level])
        clear_vector(tree, top + 2)
        tree[top + 2 + (lane >> 5)] = 1 << (lane & 31)
        as_lanes(tree)[2 * bounds] = score
        child, top = top + 1, bounds + 1
    return top, child, level


@inlined
def _write_node(
    table: Any, tree: Any, top: int, stack: Any, frame: int, pending: int
) -> tuple[int, int]:
    """Returns the new top, and the reference to the node."""
    first, points = stack[frame + _FIRST_PENDING], min(stack[frame + _POINTS], LANE_MAX)
    count = (pending - first) // 3
    if count == 0:
        return top, points
    node = top + count
    bounds = node + 1 + table[VECTORS + stack[frame + _LEVEL]]
    tree[node] = header(points, count, bounds - node - 1)
    clear_vector(tree, node + 1)
    mask = vector = 0
    for child in range(count):
        lane = stack[first + 3 * child]
        mask = mask * (lane >> 5 == vector) | 1 << (lane & 31)
        vector = lane >> 5
        tree[node + 1 + vector] = mask
        tree[top + child] = stack[first + 3 * child + 1]
        as_lanes(tree)[2 * bounds + child] = stack[first + 3 * child + 2]
    return bounds + (count + 1 >> 1), node
