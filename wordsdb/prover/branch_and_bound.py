"""Finds the boards of a class whose bound reaches a threshold, within a worker's memory."""

from collections.abc import Iterator
from itertools import product
from math import ceil

import numpy as np

from wordsdb.prover.cell_order import BIN_CELLS, CellOrder, search_order, too_wide
from wordsdb.prover.descent import FINISHED, FRESH, ROOTS, descend
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.terms import BLOCK, NO_ROOM
from wordsdb.prover.vectors import LANE_MAX
from wordsdb.prover.workspace import Workspace

# Work is counted, not timed, so that it repeats exactly. A unit is one node added in a descent.
WORK_PER_TERM = 3
WORK_PER_WORD = 6
WORK_PER_BIN = 3000
WORK_PER_CANDIDATE = 100
# A descent may cost this many times as much as starting afresh with its first two cells fixed.
RESTART_FACTOR = 2
_WORK_BETWEEN_PAUSES = 1 << 24
_NO_BOARDS = np.empty((0, 0), np.uint32)


class BranchAndBound:
    """The caller may raise `threshold` between batches."""

    def __init__(self, workspace: Workspace, threshold: int) -> None:
        self.threshold = threshold
        self.work = 0
        self._space, self._domain = workspace, workspace.domain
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
        open_cells = search_order(self._domain, part)
        if len(open_cells) < BIN_CELLS:
            self.work += WORK_PER_BIN
            yield every_board(part)
        elif too_wide(self._domain, part):
            self._split(part, max(open_cells, key=lambda cell: len(part[cell])), 2)
        else:
            order = CellOrder(self._domain, part)
            blocks = self._space.list_terms(order)
            self.work += WORK_PER_WORD * len(self._domain.words.lengths)
            if blocks > self._space.max_blocks:
                self.work += blocks * BLOCK // 2
                self._split(part, open_cells[0], ceil(1.3 * blocks / self._space.max_blocks))
            elif self._space.points_spelled() >= self.threshold:
                yield from self._search_bins(order)

    def _split(self, part: BoardClass, cell: int, pieces: int) -> None:
        for piece in range(min(pieces, len(part[cell]))):
            self.parts.append(_narrowed(part, cell, part[cell][piece::pieces]))

    def _search_bins(self, order: CellOrder) -> Iterator[np.ndarray]:
        """For each choice of the first two tiles: the terms that need both, either or neither."""
        space, part, (first, second) = self._space, order.board_class, order.open_cells[:BIN_CELLS]
        # Rounding the points up keeps the bound valid, and lets the threshold fit in a lane.
        unit = max(1, -(-self.threshold // LANE_MAX))
        points = np.zeros(1 << self._domain.rank_bits, np.int64)
        points[: len(self._domain.points)] = np.minimum(-(-self._domain.points // unit), LANE_MAX)
        self.work += WORK_PER_TERM * int(space.counts.sum())

        def build(first_digit: int, second_digit: int) -> tuple[int, int]:
            self.work += WORK_PER_BIN
            number = order.bin(first_digit, second_digit)
            return space.build_tree(order, number, points), int(space.counts[number])

        neither, *seconds_alone = [build(0, digit) for digit in range(len(part[second]) + 1)]
        kept_for_all = space.top
        for first_digit, first_tile in enumerate(part[first], 1):
            space.top = kept_for_all
            first_alone = build(first_digit, 0)
            kept_for_first = space.top
            for second_digit, second_tile in enumerate(part[second], 1):
                space.top = kept_for_first
                both = build(first_digit, second_digit)
                trees = neither, first_alone, seconds_alone[second_digit - 1], both
                fixed = _narrowed(_narrowed(part, first, (first_tile,)), second, (second_tile,))
                yield from self._descend(order, fixed, trees, unit)

    def _descend(
        self, order: CellOrder, part: BoardClass, trees: tuple[tuple[int, int], ...], unit: int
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
            threshold = min(-(-self.threshold // unit), LANE_MAX)
            budget = min(give_up - self.work, _WORK_BETWEEN_PAUSES)
            level, found, work = descend(
                space.nodes, order.levels, order.last, space.descent, level, threshold, budget
            )
            self.work += work + WORK_PER_CANDIDATE * found
            yield order.boards(part, space.descent.candidates[:found]) if found else _NO_BOARDS


def every_board(board_class: BoardClass) -> np.ndarray:
    return np.array(list(product(*board_class)), np.uint32)


def _narrowed(board_class: BoardClass, cell: int, tiles: tuple[int, ...]) -> BoardClass:
    return (*board_class[:cell], tiles, *board_class[cell + 1 :])
