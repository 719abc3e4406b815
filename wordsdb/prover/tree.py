"""The tree over some sorted terms. Most nodes get their children when a descent first reaches them.

A node is the run of terms that begin with the same needs. It has a child for each need that comes
next, and a bound for each subclass. The terms c, a, ac and bd give the root the children c, a and
b; a's children are need 0, for the term that ends there, and c.
Plain twin: `plain_tree` in tests/prover/test_kernels.py.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsdb.prover.bounds import bound_of_run, new_waiting
from wordsdb.prover.levels import (
    LATER_OF_BIT,
    MASK_OF_BIT,
    MAX_CELLS,
    MAX_NEEDS,
    SHIFT,
    SHIFT_OF_BIT,
    TOPS,
)
from wordsdb.prover.nodes import (
    END,
    FIRST_TERM,
    TOP,
    Trees,
    new_node,
    start_of,
    with_children,
    write_node,
)
from wordsdb.prover.terms import NO_ROOM
from wordsdb.prover.vectors import LANES, add, highest_bit, larger, load, raw, store, vector_of
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.memory import aligned_zeros
from wordsdb.solver.signatures import Int64s, UInt16s
from wordsdb.solver.simd.bits import prefetch

# A run this long gets its children with the root. It will probably need them, and is then read
# only once.
LONG_RUN = 512
# The vectors of an unfinished node: its bound so far; that up to the last +; and a spare one.
_SO_FAR, _BASE, _SPARE, _TOTALS = range(4)


class Pending(NamedTuple):
    """A stack of the nodes being made: each that is unfinished, and then its children so far."""

    nodes: Int64s
    bounds: UInt16s
    # For each unfinished one: its place, the lowest bit of its need, and its totals.
    parents: Int64s
    cuts: Int64s
    totals: UInt16s
    waiting: UInt16s


def new_pending() -> Pending:
    return Pending(
        nodes=np.zeros(MAX_CELLS * MAX_NEEDS, np.int64),
        bounds=aligned_zeros(MAX_CELLS * MAX_NEEDS * LANES, np.uint16),
        parents=np.zeros(MAX_CELLS, np.int64),
        cuts=np.zeros(MAX_CELLS, np.int64),
        totals=aligned_zeros(MAX_CELLS * _TOTALS * LANES, np.uint16),
        waiting=new_waiting(),
    )


@kernel
def plant(trees: Trees, levels: Int64s, pending: Pending, root: int) -> bool:
    """Gives a root and all its long runs their children. Returns whether there was room."""
    terms, table, nodes = raw(trees.terms), raw(levels), raw(pending.nodes)
    parents, cuts, totals = raw(pending.parents), raw(pending.cuts), raw(pending.totals)
    operands, leaves, at = raw(trees.operands), raw(trees.leaves), start_of(trees.nodes[root])
    arena, sums = _arena(trees, at), table[TOPS]
    nodes[0], cuts[0] = trees.nodes[root], table[SHIFT]
    top, depth, parent_cut = 1, 0, cuts[0]
    while True:
        need, cut = _next_need(terms[at], parent_cut, table)
        nodes[top] = new_node(need, at)
        # Past the end of a tree, a run may look long wrongly, which is harmless.
        if (terms[at] ^ terms[at + LONG_RUN]) >> cut == 0 and need:
            depth += 1
            parents[depth], cuts[depth], parent_cut = top, cut, cut
            store(totals, _TOTALS * depth + _SO_FAR, vector_of(0))
            store(totals, _TOTALS * depth + _BASE, vector_of(0))
            top += 1
            continue
        prefetch(terms, at + LONG_RUN + 64)
        bound, at, operator = bound_of_run(operands, at, cut, leaves, sums, raw(pending.waiting))
        while True:
            store(pending.bounds, top, bound)
            own = _TOTALS * depth
            bound = larger(load(totals, own + _SO_FAR), add(load(totals, own + _BASE), bound))
            store(totals, own + _SO_FAR, bound)
            store(totals, own + _SPARE - (sums >> operator & 1), bound)
            if operator < parent_cut:
                break
            if not _write_children(trees, pending, arena, parents[depth], top + 1):
                return False
            if not depth:
                trees.nodes[root] = nodes[0]
                return True
            top, depth = parents[depth], depth - 1
            parent_cut = cuts[depth]
        top += 1


@inlined
def expand(trees: Trees, table: Any, waiting: Any, number: int, level: int) -> int:
    """Gives a node of `level` its children. Returns how many terms that read, or NO_ROOM."""
    terms, node, own_cut = raw(trees.terms), raw(trees.nodes)[number], table[SHIFT + level]
    operands, leaves, at = raw(trees.operands), raw(trees.leaves), start_of(node)
    arena = _arena(trees, at)
    first = child = arena[TOP]
    if first + MAX_NEEDS > arena[END]:
        return NO_ROOM
    operator = 0
    while operator < own_cut:
        need, cut = _next_need(terms[at], own_cut, table)
        bound, end, operator = bound_of_run(operands, at, cut, leaves, table[TOPS], waiting)
        write_node(trees, child, new_node(need, at), bound)
        at, child = end, child + 1
    raw(trees.nodes)[number], arena[TOP] = with_children(node, first, child - first), child
    return at - start_of(node)


@inlined
def _arena(trees: Trees, term: int) -> Any:
    return raw(trees.arenas[np.int64(term >= trees.arenas[1, FIRST_TERM])])


@inlined
def _next_need(term: int, cut: int, table: Any) -> tuple[int, int]:
    """The term's first need below the bit `cut`, and the lowest bit of that need."""
    bit = highest_bit(term & ~(-1 << cut) | 1)
    shift = table[SHIFT_OF_BIT + bit]
    return table[LATER_OF_BIT + bit] + ((term & table[MASK_OF_BIT + bit]) >> shift), shift


@inlined
def _write_children(trees: Trees, pending: Pending, arena: Any, parent: int, top: int) -> bool:
    nodes, first, count = raw(pending.nodes), arena[TOP], top - parent - 1
    if first + count > arena[END]:
        return False
    for child in range(parent + 1, top):
        write_node(trees, first + child - parent - 1, nodes[child], load(pending.bounds, child))
    nodes[parent], arena[TOP] = with_children(nodes[parent], first, count), first + count
    return True
