"""Finds the boards of a class whose bound reaches a threshold, within a worker's memory."""

from collections.abc import Iterator
from itertools import product
from math import ceil

import numpy as np

from wordsdb.prover.cell_order import BIN_CELLS, CellOrder, open_cells, too_wide
from wordsdb.prover.descent import FINISHED, FRESH, ROOTS
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.ordering import choose_order
from wordsdb.prover.terms import BLOCK, NO_ROOM
from wordsdb.prover.vectors import LANE_MAX
from wordsdb.prover.workspace import Workspace

Tree = tuple[int, int]  # its root, and how many terms it holds

# Work is counted, not timed, so that it repeats exactly. A unit is one node added in a descent.
WORK_PER_TERM = 5
WORK_PER_WORD = 15
WORK_PER_BIN = 3000
WORK_PER_CANDIDATE = 400
# A descent may cost this many times as much as starting afresh with its first two cells fixed.
RESTART_FACTOR = 2
# Merging pays where the bound is far above the threshold, and many levels are left to profit from
# it: where bound / threshold x levels reaches this.
MERGE_FACTOR = 44
_WORK_BETWEEN_PAUSES = 1 << 24
_NO_BOARDS = np.empty((0, 0), np.uint32)


class BranchAndBound:
    """The caller may raise `threshold` between batches."""

    def __init__(self, workspace: Workspace, threshold: int) -> None:
        self.threshold = threshold
        self.work = 0
        self._space, self._domain = workspace, workspace.domain
        self._points, self._unit = np.zeros(1 << self._domain.rank_bits, np.int64), 1
        self.parts: list[BoardClass] = []

    def candidates(self, board_class: BoardClass) -> Iterator[np.ndarray]:
        """Batches of boards, as tile numbers, among them every board that reaches the threshold.

        A board may come twice. Empty batches come often, so that the caller can stop.
        """
        self.parts = [board_class]
        while self.parts:
            yield from self.search_part(self.parts.pop())

    def search_part(self, part: BoardClass) -> Iterator[np.ndarray]:
        """The candidates of `part`, but for the smaller parts of it that this adds to `parts`."""
        cells = open_cells(part)
        if len(cells) < BIN_CELLS:
            self.work += WORK_PER_BIN
            yield every_board(part)
        elif too_wide(self._domain, part):
            self._split(part, max(cells, key=lambda cell: len(part[cell])), 2)
        else:
            order = choose_order(self._space, part)
            blocks = self._space.list_terms(order)
            self.work += WORK_PER_WORD * len(self._domain.words.lengths)
            if blocks > self._space.max_blocks:
                self.work += blocks * BLOCK // 2
                self._split(part, order.open_cells[0], ceil(1.3 * blocks / self._space.max_blocks))
            elif self._space.points_spelled() >= self.threshold:
                yield from self._search_bins(order)

    def _split(self, part: BoardClass, cell: int, pieces: int) -> None:
        for piece in range(min(pieces, len(part[cell]))):
            self.parts.append(_narrowed(part, cell, part[cell][piece::pieces]))

    def _search_bins(self, order: CellOrder) -> Iterator[np.ndarray]:
        """For each choice of the first two tiles: the terms that need both, either or neither."""
        space = self._space
        firsts, seconds = (len(order.board_class[cell]) for cell in order.open_cells[:BIN_CELLS])
        # Rounding the points up keeps the bound valid, and lets the threshold fit in a lane.
        self._unit = max(1, -(-self.threshold // LANE_MAX))
        points = np.minimum(-(-self._domain.points // self._unit), LANE_MAX)
        self._points[: len(points)] = points
        self.work += WORK_PER_TERM * int(space.counts.sum())
        neither, *seconds_alone = [self._build(order, 0, digit) for digit in range(seconds + 1)]
        kept_for_all = space.top
        for first in range(1, firsts + 1):
            space.top = kept_for_all
            first_alone = self._build(order, first, 0)
            kept_for_first = space.top
            for second, second_alone in enumerate(seconds_alone, 1):
                space.top = kept_for_first
                yield from self.search_bin(order, first, second, neither, first_alone, second_alone)

    def search_bin(
        self, order: CellOrder, first: int, second: int, *shared: Tree
    ) -> Iterator[np.ndarray]:
        """The candidates whose first two cells have the tiles with these digits."""
        part = order.board_class
        for cell, digit in zip(order.open_cells, (first, second), strict=False):
            part = _narrowed(part, cell, (part[cell][digit - 1],))
        return self._descend(order, part, (*shared, self._build(order, first, second)))

    def _build(self, order: CellOrder, first: int, second: int) -> Tree:
        self.work += WORK_PER_BIN
        number = order.bin(first, second)
        return self._space.build_tree(order, number, self._points), int(self._space.counts[number])

    def _descend(
        self, order: CellOrder, part: BoardClass, trees: tuple[Tree, ...]
    ) -> Iterator[np.ndarray]:
        """Puts `part` back, for trees of its own, if these do not fit or bound it too loosely."""
        space, (roots, term_counts) = self._space, zip(*trees, strict=True)
        if NO_ROOM in roots:
            self.parts.append(part)
            return
        space.nodes[:ROOTS] = roots
        afresh = WORK_PER_TERM * sum(term_counts) + WORK_PER_WORD * len(self._domain.words.lengths)
        give_up, level = self.work + RESTART_FACTOR * (afresh + 100 * WORK_PER_BIN), FRESH
        while level != FINISHED:
            if self.work >= give_up:
                self.parts.append(part)
                return
            threshold = min(-(-self.threshold // self._unit), LANE_MAX)
            budget = min(give_up - self.work, _WORK_BETWEEN_PAUSES)
            merge_from = MERGE_FACTOR * threshold // max(order.last, 1)
            level, found, work = space.descend(order, level, threshold, budget, merge_from)
            self.work += work + WORK_PER_CANDIDATE * found
            yield order.boards(part, space.descent.candidates[:found]) if found else _NO_BOARDS


def every_board(board_class: BoardClass) -> np.ndarray:
    return np.array(list(product(*board_class)), np.uint32)


def _narrowed(board_class: BoardClass, cell: int, tiles: tuple[int, ...]) -> BoardClass:
    return (*board_class[:cell], tiles, *board_class[cell + 1 :])
