"""Finds the boards of a class whose bound reaches a threshold, within a worker's memory."""

from collections.abc import Iterator
from itertools import product
from math import ceil

import numpy as np

from wordsdb.prover.bin_trees import BinTrees
from wordsdb.prover.branching import NO_BOARDS, Branching
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder, open_cells, too_wide
from wordsdb.prover.domain import BoardClass, narrowed
from wordsdb.prover.nodes import MAX_BOUND
from wordsdb.prover.ordering import choose_order
from wordsdb.prover.workspace import Workspace

# Bounds up to this many times the threshold can be told apart.
_HEADROOM = 4


class BranchAndBound:
    """The caller may raise `threshold` between batches."""

    def __init__(self, workspace: Workspace, threshold: int) -> None:
        self.threshold = threshold
        self._space = workspace
        self._domain = workspace.domain
        self.parts: list[BoardClass] = []

    def candidates(self, board_class: BoardClass) -> Iterator[np.ndarray]:
        """Batches of boards, as tile numbers, among them every board that reaches the threshold.

        A mirrored copy may stand for it, and a board may come twice.
        Empty batches come often, so that the caller can stop.
        """
        self.parts = [board_class]
        while self.parts:
            yield from self.search_part(self.parts.pop())
            yield NO_BOARDS

    def search_part(self, part: BoardClass) -> Iterator[np.ndarray]:
        """The candidates of `part`, but for the smaller parts of it that this adds to `parts`."""
        cells = open_cells(part)
        if too_wide(self._domain, part):
            cell = max(cells, key=lambda cell: len(part[cell]))
            self.parts += [narrowed(part, cell, part[cell][half::2]) for half in range(2)]
        elif len(cells) <= BIN_CELLS:
            yield every_board(part)
        else:
            order = choose_order(self._space, part)
            blocks = self._space.list_terms(order)
            if blocks > self._space.max_blocks:
                self.parts += order.pieces(ceil(1.3 * blocks / self._space.max_blocks))
            elif self._space.points_spelled() >= self.threshold:
                yield from self._search_terms(order)

    def _search_terms(self, order: CellOrder) -> Iterator[np.ndarray]:
        # Rounding the points up keeps the bound valid, and lets the threshold fit in a lane.
        unit = max(1, -(-self.threshold * _HEADROOM // MAX_BOUND))
        points = np.minimum(-(-self._domain.points // unit), MAX_BOUND).astype(np.uint16)
        trees = BinTrees(self._space, order, points)
        if not trees.fits:
            self.parts += order.pieces(2)
            return

        def scaled_threshold() -> int:
            return min(-(-self.threshold // unit), MAX_BOUND)

        yield from Branching(self._space, order, trees, scaled_threshold, self.parts).candidates()


def every_board(board_class: BoardClass) -> np.ndarray:
    return np.array(list(product(*board_class)), np.uint32)
