"""The trees for each choice of the first two cells' tiles, in the memory left after the terms.

A choice has four: of the terms that need both tiles, the first alone, the second alone, or neither.
The last three serve many choices, so their nodes have an arena of their own.
"""

from collections.abc import Iterator

import numpy as np

from wordsdb.prover import descent
from wordsdb.prover.bounds import write_operands
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.levels import MAX_LETTERS, MAX_NEEDS
from wordsdb.prover.merging import merge_terms
from wordsdb.prover.nodes import END, FIRST_TERM, NODE_BYTES, TOP, Trees, new_node
from wordsdb.prover.sorting import sort_bin
from wordsdb.prover.vectors import LANES
from wordsdb.prover.workspace import Workspace

# The roots are the first nodes. That of the second tile alone is _NEITHER plus the tile's digit.
_BOTH, _FIRST_ALONE, _NEITHER = range(3)
_ROOTS = _NEITHER + MAX_LETTERS + 1
_FEWEST_NODES = 4 * MAX_NEEDS
_NEARLY_FULL = 7 / 8


class BinTrees:
    """Use it only if it `fits`. The workspace must hold the terms that it listed for `order`."""

    def __init__(self, workspace: Workspace, order: CellOrder, points: np.ndarray) -> None:
        self._space = workspace
        self._order = order
        self._roots = np.zeros(_ROOTS, np.int64)
        counts = workspace.counts.reshape(-1, order.bin(1, 0))
        self._counts = counts
        with_first = counts[1:, 1:] + counts[1:, :1]
        merged = (with_first + counts[0, 1:]).max() + counts[0, 0]
        term_count = counts[0].sum() + with_first.max() + merged
        # Operands are half a term's size. Sorting and merging use the room after those in use.
        operand_items = (term_count - merged + 1) // 2 + merged + 1
        node_count = 8 * (len(workspace.free) - term_count - operand_items) // NODE_BYTES
        self.fits = node_count >= _FEWEST_NODES
        sizes = node_count * LANES // 8, node_count, term_count, operand_items
        bounds, nodes, terms, self._spare, _ = np.split(workspace.free, np.cumsum(sizes))
        arenas = np.array([[0, _ROOTS, node_count // 2], [0, node_count // 2, node_count]])
        operands = self._spare.view(np.uint32)
        self._trees = Trees(terms, operands, points, nodes, bounds.view(np.uint8), arenas)
        self._sorted = [terms[:0]] * _ROOTS  # each root's terms
        self._end = 0  # of the present choice's sorted terms

    def choices(self) -> Iterator[tuple[int, int, int]]:
        """Readies a descent for each two digits, and gives them with their number of terms."""
        order = self._order
        shared_end = 0
        firsts, seconds = (len(order.board_class[cell]) for cell in order.open_cells[:BIN_CELLS])
        for second in range(seconds + 1):
            shared_end = self._add_bin(0, second, _NEITHER + second, shared_end)
        for first in range(1, firsts + 1):
            first_end = self._add_bin(first, 0, _FIRST_ALONE, shared_end)
            self._trees.arenas[1, FIRST_TERM] = first_end
            for second in range(first if order.mirrored == (0, 1) else 1, seconds + 1):
                self._space.descent.letters[:BIN_CELLS] = first - 1, second - 1
                self._end = self._add_bin(first, second, _BOTH, first_end)
                yield first, second, self._begin(_BOTH, _FIRST_ALONE, _NEITHER, _NEITHER + second)

    def merge(self, first: int, second: int) -> None:
        """Readies a descent of one tree in place of the present choice's four."""
        order = self._order
        runs = self._sorted
        spare = self._spare_after(self._end)
        rule = order.bin_fields, order.bin(first, second) << order.bin_shift
        middle = merge_terms(runs[_BOTH], runs[_FIRST_ALONE], *rule, spare)
        end = middle + merge_terms(runs[_NEITHER], runs[_NEITHER + second], *rule, spare[middle:])
        count = merge_terms(
            spare[:middle], spare[middle:end], *rule, self._trees.terms[self._end :]
        )
        self._set_root(_BOTH, self._end, count)
        self._begin(_BOTH)

    def descend(
        self, level: int, threshold: int, ceiling: int, budget: int
    ) -> tuple[int, int, int]:
        space = self._space
        trees = self._trees
        order = self._order
        outcome = descent.descend(
            trees,
            space.pending,
            levels=order.levels,
            last=order.last,
            mirrored=order.mirrored,
            descent=space.descent,
            level=level,
            threshold=threshold,
            ceiling=ceiling,
            budget=budget,
        )
        node_count = trees.arenas[0, TOP] + trees.arenas[1, TOP] - trees.arenas[0, END]
        space.note_use(trees.terms.nbytes + trees.operands.nbytes + NODE_BYTES * int(node_count))
        return outcome

    def _add_bin(self, first: int, second: int, root: int, start: int) -> int:
        """Sorts a bin's terms to `start`, and gives them to `root`. Returns their end."""
        space = self._space
        order = self._order
        count = int(self._counts[first, second])
        sort_bin(
            space.bins,
            order.bin(first, second),
            low_bit=space.domain.rank_bits,
            high_bit=order.bin_shift,
            result=self._trees.terms[start:][:count],
            spare=self._spare_after(start),
            histogram=space.histogram,
        )
        self._set_root(root, start, count)
        return start + count

    def _spare_after(self, term: int) -> np.ndarray:
        return self._spare[(term + 1) // 2 :]

    def _set_root(self, root: int, start: int, count: int) -> None:
        trees = self._trees
        terms = trees.terms[start:][:count]
        self._sorted[root] = terms
        write_operands(terms, self._order.layout, trees.operands[start:][:count])
        trees.nodes[root] = self._roots[root] = new_node(0, start)

    def _begin(self, *roots: int) -> int:
        """Drops the last descent's own nodes, and the shared ones if they leave little room.

        Returns how many terms the roots have.
        """
        shared, own = self._trees.arenas
        own[TOP] = shared[END]
        if shared[TOP] > _NEARLY_FULL * shared[END]:
            self._trees.nodes[:_ROOTS] = self._roots
            shared[TOP] = _ROOTS
        with_terms = [root for root in roots if len(self._sorted[root])]
        descent.begin(self._space.descent, self._order.levels, with_terms)
        return sum(len(self._sorted[root]) for root in roots)
