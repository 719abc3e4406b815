"""The trees for each choice of the first cells' letters, in the memory left after the terms.

A choice of the first two has four: of the terms that need both letters, the first alone, the second
alone, or neither. The last three serve many choices, so their nodes have an arena of their own.
Merged, the four are one tree, from which that for a letter of the next cell can be merged in turn.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from wordsdb.prover import descent
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.levels import MAX_LETTERS, MAX_NEEDS, TOPS
from wordsdb.prover.merging import merge_terms
from wordsdb.prover.nodes import (
    END,
    FIRST_TERM,
    LAST,
    NODE_BYTES,
    TOP,
    Trees,
    child_count_of,
    new_node,
)
from wordsdb.prover.operands import write_operands
from wordsdb.prover.sorting import sort_bin
from wordsdb.prover.tree import LONG_RUN, plant
from wordsdb.prover.vectors import LANES
from wordsdb.prover.workspace import Workspace

# The roots are the first nodes. That of the second letter alone is _NEITHER plus its digit.
_BOTH, _FIRST_ALONE, _NEITHER = range(3)
_ROOTS = _NEITHER + MAX_LETTERS + 1
_FEWEST_NODES = 4 * MAX_NEEDS
_NEARLY_FULL = 7 / 8


class BinTrees:
    """Use it only if it `fits`. The workspace must hold the terms that it listed for `order`."""

    def __init__(self, workspace: Workspace, order: CellOrder, points: np.ndarray) -> None:
        self._space = workspace
        self._order = order
        self._leaves = order.leaves(points)
        self._letters = workspace.descent.letters
        self._counts = counts = workspace.counts.reshape(-1, order.bin(1, 0))
        with_first = counts[1:, 1:] + counts[1:, :1]
        merged = (with_first + counts[0, 1:]).max() + counts[0, 0]
        # Sorting and merging use the room after the terms in use.
        term_count = counts[0].sum() + with_first.max() + 2 * merged + 2 * _ROOTS + LONG_RUN
        operand_items = (term_count + 1) // 2
        node_count = 8 * (len(workspace.free) - term_count - operand_items) // NODE_BYTES
        self.fits = node_count >= _FEWEST_NODES
        sizes = node_count * LANES // 8, node_count, term_count, operand_items
        bounds, nodes, self._terms, operands, _ = np.split(workspace.free, np.cumsum(sizes))
        arenas = np.array([[0, _ROOTS, node_count // 2], [0, node_count // 2, node_count]])
        self._trees = Trees(
            self._terms,
            operands.view(np.uint32),
            self._leaves.vectors,
            nodes,
            bounds.view(np.uint8),
            arenas,
        )
        self._runs = [range(0, 0)] * _ROOTS
        self._roots: list[int] = []

    def choices(self) -> Iterator[int]:
        """Readies the trees for each two letters, and gives their number of terms."""
        order = self._order
        shared_end = 0
        firsts, seconds = order.sizes[:BIN_CELLS]
        for second in range(seconds + 1):
            shared_end = self._add_bin(0, second, _NEITHER + second, shared_end)
        for first in range(1, firsts + 1):
            first_end = self._add_bin(first, 0, _FIRST_ALONE, shared_end)
            self._trees.arenas[1, FIRST_TERM] = first_end
            for second in range(first if order.mirrored == (0, 1) else 1, seconds + 1):
                self._letters[:BIN_CELLS] = first - 1, second - 1
                self._add_bin(first, second, _BOTH, first_end)
                self._roots = [_BOTH, _FIRST_ALONE, _NEITHER, _NEITHER + second]
                yield sum(len(self._runs[root]) for root in self._roots)

    def merge_bins(self) -> range:
        """Readies one tree in place of the present choice's four."""
        both, first_alone, neither, second_alone = (self._runs[root] for root in self._roots)
        marks = self._mark(0) | self._mark(1)
        start = both.stop + 1
        spare = start + len(both) + len(first_alone) + len(neither) + len(second_alone) + 1
        with_first = self._merge(both, first_alone, 0, marks, spare)
        without = self._merge(neither, second_alone, 0, marks, with_first.stop + 1)
        return self._only_tree(self._merge(with_first, without, 0, 0, start))

    def runs_by_digit(self, run: range, place: int) -> list[range]:
        """The terms of a merged tree that need each digit of its first cell."""
        digits = np.arange(1, self._order.sizes[place] + 1) << self._order.shifts[place]
        ends = (run.start + np.searchsorted(self._terms[run.start : run.stop], digits)).tolist()
        return list(map(range, [run.start, *ends], [*ends, run.stop]))

    def merge_letter(self, runs: list[range], place: int) -> range | None:
        """Readies the tree for the letter chosen at the place that divides `runs`, if it fits."""
        digit = int(self._letters[place]) + 1
        start = runs[-1].stop + 1
        if start + len(runs[0]) + len(runs[digit]) + LONG_RUN >= len(self._terms):
            return None
        met = digit << self._order.shifts[place]
        return self._only_tree(self._merge(runs[0], runs[digit], met, self._mark(place), start))

    def letter_bounds(self, place: int, threshold: int) -> dict[int, int] | None:
        """Of the first place in the trees just readied, the letters that may reach the threshold.

        It is None if the trees do not fit.
        """
        trees = self._trees
        state = self._space.descent
        shared, own = trees.arenas
        own[TOP] = shared[END]
        if shared[TOP] > _NEARLY_FULL * shared[END]:
            trees.nodes[:_ROOTS] = [new_node(0, run.start) for run in self._runs]
            shared[TOP] = _ROOTS
        roots = [root for root in self._roots if len(self._runs[root])]
        for root in roots:
            is_planted = child_count_of(trees.nodes[root])
            if not is_planted and not plant(trees, self._order.levels, self._space.pending, root):
                return None
        descent.begin(state, self._order.levels, roots, place - BIN_CELLS)
        self.descend(place - BIN_CELLS, threshold, budget=1)  # the roots' step needs no room
        untried = int(state.untried[place - 1])
        bounds = state.letter_bounds.reshape(-1, LANES).max(axis=1).tolist() if untried else []
        return {letter: bound for letter, bound in enumerate(bounds) if untried >> letter & 1}

    def start_descent(self, place: int, letters: Iterable[int]) -> int:
        """For some of those from `letter_bounds`. Returns the level to descend from."""
        self._space.descent.untried[place - 1] = sum(1 << letter for letter in letters)
        return place - 1

    def descend(self, level: int, threshold: int, budget: int) -> tuple[int, int, int]:
        space = self._space
        trees = self._trees
        order = self._order
        outcome = descent.descend(
            trees,
            order.levels,
            order.last,
            order.mirrored,
            space.descent,
            level,
            threshold,
            budget,
        )
        node_count = trees.arenas[0, TOP] + trees.arenas[1, TOP] - trees.arenas[0, END]
        space.note_use(trees.terms.nbytes + trees.operands.nbytes + NODE_BYTES * int(node_count))
        return outcome

    def _mark(self, place: int) -> int:
        return self._order.marks[place][self._letters[place]]

    def _add_bin(self, first: int, second: int, root: int, start: int) -> int:
        """Sorts a bin's terms to `start`, and gives them to `root`. Returns the next free place."""
        space = self._space
        end = start + int(self._counts[first, second])
        sort_bin(
            space.bins,
            self._order.bin(first, second),
            *self._order.digit_bits,
            self._terms[start:end],
            self._terms[end:],
            space.histogram,
        )
        self._terms[end] = LAST
        self._set_root(root, range(start, end))
        return end + 1

    def _merge(self, first: range, second: range, met: int, marks: int, start: int) -> range:
        runs = (first.start, first.stop), (second.start, second.stop)
        digits = -1 << self._order.digit_bits[0]
        return range(start, merge_terms(self._terms, *runs, digits, met, marks, start))

    def _only_tree(self, run: range) -> range:
        self._set_root(_BOTH, run)
        self._roots = [_BOTH]
        return run

    def _set_root(self, root: int, run: range) -> None:
        self._runs[root] = run
        self._trees.nodes[root] = new_node(0, run.start)
        write_operands(
            self._terms[run.start :],
            self._order.levels[TOPS],
            self._order.digit_bits[0],
            self._leaves,
            self._trees.operands[run.start : run.stop],
        )
