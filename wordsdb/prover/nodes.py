"""How a tree's nodes are stored: an integer each, and a byte for the bound of each subclass.

The integer has, from the top: how many children the node has so far; where they start, or else
where its terms do; a shift; and its need. The bounds 3 and 301 are kept as 2 and 151, with a shift
of 1. Bytes halve the memory that a descent reads, and rounding up keeps the bounds valid.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np

from wordsdb.prover.vectors import (
    LANES,
    add,
    highest_bit,
    largest_lane,
    load_bytes,
    raw,
    reaches,
    store_bytes,
    vector_of,
)
from wordsdb.solver.jit import inlined, shared
from wordsdb.solver.signatures import Int64s, UInt8s, UInt16s, UInt32s

NODE_BYTES = 8 + LANES
# A larger bound is kept as this, so a threshold must not pass it.
MAX_BOUND = 255 << 8
_SHIFT = 12
_START = 16
_CHILD_COUNT = 48

FIRST_TERM, TOP, END = range(3)
LAST = -1  # as an unsigned number, it sorts after every term


class Trees(NamedTuple):
    """Some trees' sorted terms, each followed by `LAST`, and the nodes made of them so far."""

    terms: Int64s
    operands: UInt32s
    leaves: UInt16s
    nodes: Int64s
    bounds: UInt8s
    # Two rows: the FIRST_TERM whose nodes go there, the TOP and the END.
    arenas: Annotated[np.ndarray, np.int64, 2]


@shared
def new_node(need: int, first_term: int) -> int:
    return first_term << _START | need


@inlined
def with_children(node: int, first: int, count: int) -> int:
    return count << _CHILD_COUNT | first << _START | node & (1 << _START) - 1


@shared
def need_of(node: int) -> int:
    return node & (1 << _SHIFT) - 1


@shared
def start_of(node: int) -> int:
    return node >> _START & (1 << _CHILD_COUNT - _START) - 1


@shared
def child_count_of(node: int) -> int:
    return node >> _CHILD_COUNT


@inlined
def write_node(trees: Trees, number: int, node: int, bound: Any) -> None:
    shift = 0
    if reaches(bound, 256):
        shift = highest_bit((min(largest_lane(bound), MAX_BOUND) - 1) // 255) + 1
        bound = add(bound, vector_of((1 << shift) - 1))
    raw(trees.nodes)[number] = node | shift << _SHIFT
    store_bytes(trees.bounds, number, shift, bound)


@inlined
def read_node(trees: Trees, number: int) -> tuple[int, Any]:
    """Its need and its bound."""
    node = raw(trees.nodes)[number]
    shift = (node & (1 << _START) - 1) >> _SHIFT
    return need_of(node), load_bytes(trees.bounds, number, shift)
