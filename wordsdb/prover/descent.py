"""Fixes one cell after another, and drops a choice once no subclass can reach the threshold.

The nodes whose needs are all met so far are active. Their children's bounds are summed need by
need, so the bound is the points met, plus the largest sum of each level still open.
For the example in bounds.py and a threshold of 5, a is dropped at 3 + 1, b goes on at 5 + 1, and
then only d is enough. Plain twin: `plain_candidates` in tests/prover/test_kernels.py.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np

from wordsdb.prover.bounds import new_waiting
from wordsdb.prover.levels import LATER_NEEDS, MAX_CELLS, MAX_LETTERS, MAX_NEEDS
from wordsdb.prover.nodes import Trees, child_count_of, need_of, read_node, start_of
from wordsdb.prover.terms import NO_ROOM
from wordsdb.prover.tree import expand
from wordsdb.prover.vectors import (
    LANES,
    add,
    count_up,
    larger,
    load,
    raw,
    reaches,
    store,
    vector_of,
)
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.memory import aligned_zeros
from wordsdb.solver.signatures import Int64s, UInt16s, UInt32s
from wordsdb.solver.simd.bits import lowest_bit, prefetch

FINISHED, GAVE_UP = -1, -2
BATCH = 4096
_WORK_PER_TERM_READ = 2
_MAX_CHILDREN = 1 << 20
_PREFETCHED = 32


class Descent(NamedTuple):
    """The state of a descent, level by level, so that it can pause."""

    untried: Int64s  # a bit for each letter
    letters: Int64s  # by place in the order, which is one more than the level
    sums: UInt16s  # a vector for each need
    children: UInt32s  # a stack of the active nodes' children
    tops: Int64s
    heads: UInt32s  # for each need, the last place in the stack that has it, or 0
    links: UInt32s  # for each place, the one before it with the same need
    chosen: UInt32s  # the children that the last letter makes active
    waiting: UInt16s  # for `bound_of_run`
    letter_bounds: UInt16s  # a vector for each letter of the level last reached
    # A row for each board, and in it a letter for each place.
    candidates: Annotated[np.ndarray, np.uint8, 2]


def new_descent() -> Descent:
    return Descent(
        untried=np.zeros(MAX_CELLS, np.int64),
        letters=np.zeros(MAX_CELLS + 1, np.int64),
        sums=aligned_zeros(MAX_CELLS * MAX_NEEDS * LANES, np.uint16),
        children=np.zeros(_MAX_CHILDREN + 2 * MAX_NEEDS, np.uint32),
        tops=np.zeros(MAX_CELLS, np.int64),
        heads=np.zeros(MAX_CELLS * MAX_NEEDS, np.uint32),
        links=np.zeros(_MAX_CHILDREN + MAX_NEEDS, np.uint32),
        chosen=np.zeros(1 << MAX_CELLS, np.uint32),  # each level at most doubles the active nodes
        waiting=new_waiting(),
        letter_bounds=aligned_zeros(MAX_LETTERS * LANES, np.uint16),
        candidates=np.empty((BATCH, MAX_CELLS), np.uint8),
    )


def begin(descent: Descent, levels: np.ndarray, roots: list[int], level: int) -> None:
    """The letters are chosen down to `level`, and its letter leads to every root."""
    letter = descent.letters[level + 1] if level else 0
    top, row = len(roots) + 1, level * MAX_NEEDS
    descent.untried[:level] = 0
    descent.untried[level] = 1 << letter
    descent.tops[level] = top
    descent.sums[row * LANES : (row + levels[LATER_NEEDS + level] + 1) * LANES] = 0
    descent.heads[row : row + MAX_NEEDS] = 0
    descent.children[1:top] = roots
    descent.links[1:top] = range(top - 1)
    descent.heads[row + levels[LATER_NEEDS + level] + 1 + letter] = top - 1


@kernel
def descend(
    trees: Trees,
    levels: Int64s,
    last: int,
    mirrored: tuple[int, int],
    descent: Descent,
    level: int,
    threshold: int,
    budget: int,
) -> tuple[int, int, int]:
    """Searches from `level` down to `last`, until the budget is spent or the batch is full.

    Of the two `mirrored` places in the order, the second takes no earlier letter than the first.
    Returns the level to go on from, the number of candidates and the work done. In place of a
    level comes FINISHED; or GAVE_UP, if memory is full.
    """
    table, untried, sums = raw(levels), raw(descent.untried), raw(descent.sums)
    found = work = 0
    while level >= 0 and found < BATCH and work < budget:
        if untried[level] == 0:
            level -= 1
            continue
        letter = lowest_bit(untried[level])
        if level:
            descent.letters[level + 1] = letter
        untried[level] &= untried[level] - 1
        later = table[LATER_NEEDS + level]
        count = _choose(trees, descent, level * MAX_NEEDS + later + 1 + letter)
        top, read = _push_children(trees, table, descent, level, count)
        if read == NO_ROOM:
            return GAVE_UP, found, work
        _add_bounds(trees, descent, level, later, top)
        work += _WORK_PER_TERM_READ * read + later + top - descent.tops[level] + 1
        if level < last:
            untried[level + 1] = _promising(table, descent, level + 1, last, threshold)
            if level + 2 == mirrored[1]:
                untried[level + 1] &= -1 << descent.letters[mirrored[0]]
            if untried[level + 1]:
                _link_children(trees, descent, level, later, top)
                level += 1
        elif reaches(load(sums, (level + 1) * MAX_NEEDS), threshold):
            for place in range(last + 2):
                descent.candidates[found, place] = descent.letters[place]
            found += 1
    return level, found, work


@inlined
def _choose(trees: Trees, descent: Descent, head: int) -> int:
    """Lists the children that have one need, and returns how many there are."""
    place, count = np.int64(descent.heads[head]), 0
    while place:
        number = raw(descent.chosen)[count] = raw(descent.children)[place]
        node = raw(trees.nodes)[number]
        start = start_of(node) * (child_count_of(node) == 0)
        for line in range(3):
            prefetch(trees.terms, start + 8 * line)
            prefetch(trees.operands, start + 8 * line)
        place, count = np.int64(raw(descent.links)[place]), count + 1
    return count


@inlined
def _push_children(
    trees: Trees, table: Any, descent: Descent, level: int, count: int
) -> tuple[int, int]:
    """Stacks the chosen nodes' children. Returns the top, and the terms read or NO_ROOM."""
    nodes, children, top, total = raw(trees.nodes), raw(descent.children), descent.tops[level], 0
    for at in range(count):
        number = np.int64(raw(descent.chosen)[at])
        read = 0
        if not child_count_of(nodes[number]):
            read = expand(trees, table, raw(descent.waiting), number, level)
        if read == NO_ROOM or top > _MAX_CHILDREN:
            return top, NO_ROOM
        child, end = start_of(nodes[number]), top + child_count_of(nodes[number])
        prefetch(nodes, child)
        while top < end:
            # A whole batch at once saves a branch; what is spare gets overwritten.
            count_up(children, top, child)
            top, child = top + LANES, child + LANES
        top, total = end, total + read
    return top, total


@inlined
def _add_bounds(trees: Trees, descent: Descent, level: int, later: int, top: int) -> None:
    """Makes the next level's sums."""
    sums, children, row = raw(descent.sums), raw(descent.children), (level + 1) * MAX_NEEDS
    for place in range(descent.tops[level], descent.tops[level] + _PREFETCHED):
        prefetch(trees.bounds, np.int64(children[place]) * LANES)
    for need in range(later + 1):
        store(sums, row + need, load(sums, row - MAX_NEEDS + need))
    for place in range(descent.tops[level], top):
        prefetch(trees.bounds, np.int64(children[place + _PREFETCHED]) * LANES)
        prefetch(trees.nodes, children[place + _PREFETCHED])
        need, bound = read_node(trees, np.int64(children[place]))
        store(sums, row + need, add(load(sums, row + need), bound))


@inlined
def _promising(table: Any, descent: Descent, level: int, last: int, threshold: int) -> int:
    """A bit for each of the level's letters that may reach the threshold."""
    sums, need = raw(descent.sums), level * MAX_NEEDS
    others = load(sums, need)
    for later in range(last, level, -1):
        largest = vector_of(0)
        for _ in range(table[LATER_NEEDS + later - 1] - table[LATER_NEEDS + later]):
            need += 1
            largest = larger(largest, load(sums, need))
        others = add(others, largest)
    letters = 0
    for letter in range(table[LATER_NEEDS + level - 1] - table[LATER_NEEDS + level]):
        bound = add(others, load(sums, need + 1 + letter))
        letters |= reaches(bound, threshold) << letter
        store(descent.letter_bounds, letter, bound)
    return letters


@inlined
def _link_children(trees: Trees, descent: Descent, level: int, later: int, top: int) -> None:
    """Makes the next level's lists, from those of this level and the children just stacked."""
    heads, links, row = raw(descent.heads), raw(descent.links), (level + 1) * MAX_NEEDS
    for need in range(later + 1):
        heads[row + need] = heads[row - MAX_NEEDS + need]
    for place in range(descent.tops[level], top):
        at = row + need_of(raw(trees.nodes)[np.int64(raw(descent.children)[place])])
        links[place], heads[at] = heads[at], place
    descent.tops[level + 1] = top
