"""The trees for each choice of the first two cells' tiles, in the memory left after the terms.

A choice has four: of the terms that need both tiles, the first alone, the second alone, or neither.
The last three serve many choices, so their nodes have an arena of their own.
"""

from collections.abc import Iterator

import numpy as np

from wordsdb.prover import descent
from wordsdb.prover.bounds import write_operands
from wordsdb.prover.cell_order import CellOrder
from wordsdb.prover.levels import MAX_LETTERS, MAX_NEEDS
from wordsdb.prover.nodes import END, FIRST_TERM, NODE_BYTES, TOP, Trees, new_node
from wordsdb.prover.sorting import sort_bin
from wordsdb.prover.vectors import LANES
from wordsdb.prover.workspace import Workspace

# The roots are the first nodes. That of the second tile alone is _NEITHER plus the tile's digit.
_BOTH, _FIRST_ALONE, _NEITHER = range(3)
_ROOTS = _NEITHER + MAX_LETTERS + 1
_FEWEST_NODES = 4 * MAX_NEEDS
_SHARED_ARENA = 2 / 3
_NEARLY_FULL = 7 / 8


class BinTrees:
    """Use it only if it `fits`. The workspace must hold the terms that it listed for `order`."""

    def __init__(self, workspace: Workspace, order: CellOrder, points: np.ndarray) -> None:
        self._space, self._order, self._roots = workspace, order, np.zeros(_ROOTS, np.int64)
        self._counts = counts = workspace.counts.reshape(-1, order.bin(1, 0))
        term_count = counts[0].sum() + (counts[1:, 0] + counts[1:, 1:].max(axis=1)).max()
        # Operands are half a term's size. A bin is sorted with the help of the room after them.
        operand_items = (term_count + 1) // 2 + counts.max()
        node_count = 8 * (len(workspace.free) - term_count - operand_items) // NODE_BYTES
        self.fits = node_count >= _FEWEST_NODES
        sizes = node_count * LANES // 8, node_count, term_count, operand_items
        bounds, nodes, terms, self._spare, _ = np.split(workspace.free, np.cumsum(sizes))
        middle = int(node_count * _SHARED_ARENA)
        arenas = np.array([[0, _ROOTS, middle], [0, middle, node_count]])
        operands = self._spare.view(np.uint32)
        self._trees = Trees(terms, operands, points, nodes, bounds.view(np.uint8), arenas)

    def choices(self) -> Iterator[tuple[int, int, int]]:
        """Readies a descent for each two digits, and gives them with their number of terms."""
        order, shared_end = self._order, 0
        firsts, seconds = (len(order.board_class[cell]) for cell in order.open_cells[:2])
        for second in range(seconds + 1):
            shared_end = self._add_tree(0, second, _NEITHER + second, shared_end)
        for first in range(1, firsts + 1):
            first_end = self._add_tree(first, 0, _FIRST_ALONE, shared_end)
            for second in range(1, seconds + 1):
                self._add_tree(first, second, _BOTH, first_end)
                self._free_nodes(first_end)
                roots = _BOTH, _FIRST_ALONE, _NEITHER, _NEITHER + second
                counts = self._counts[(first, first, 0, 0), (second, 0, 0, second)].tolist()
                with_terms = [root for root, count in zip(roots, counts, strict=True) if count]
                descent.begin(self._space.descent, order.levels, with_terms)
                yield first, second, sum(counts)

    def descend(
        self, level: int, threshold: int, ceiling: int, budget: int
    ) -> tuple[int, int, int]:
        space, trees, order = self._space, self._trees, self._order
        position = trees, space.pending, order.levels, order.last, space.descent, level
        outcome = descent.descend(*position, threshold, ceiling, budget)
        node_count = trees.arenas[0, TOP] + trees.arenas[1, TOP] - trees.arenas[0, END]
        space.note_use(trees.terms.nbytes + trees.operands.nbytes + NODE_BYTES * int(node_count))
        return outcome

    def _add_tree(self, first: int, second: int, root: int, start: int) -> int:
        """Sorts a bin's terms to `start`, and gives them to `root`. Returns their end."""
        space, order, count = self._space, self._order, int(self._counts[first, second])
        terms, spare = self._trees.terms[start:][:count], self._spare[(start + 1) // 2 :][:count]
        bits = space.domain.rank_bits, order.bin_shift
        sort_bin(space.bins, order.bin(first, second), *bits, terms, spare, space.histogram)
        write_operands(terms, order.layout, self._trees.operands[start:][:count])
        self._trees.nodes[root] = self._roots[root] = new_node(0, start)
        return start + count

    def _free_nodes(self, first_end: int) -> None:
        """Drops the last choice's own nodes; and the shared ones too, if they leave little room."""
        shared, own = self._trees.arenas
        own[FIRST_TERM], own[TOP] = first_end, shared[END]
        if shared[TOP] > _NEARLY_FULL * shared[END]:
            self._trees.nodes[:_ROOTS], shared[TOP] = self._roots, _ROOTS
