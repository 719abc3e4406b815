"""Finds the boards of a class whose bound reaches a threshold, within a worker's memory."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import product
from math import ceil

import numpy as np

from wordsdb.prover.bin_trees import BinTrees
from wordsdb.prover.cell_order import BIN_CELLS, MERGED_SHARES, CellOrder, open_cells, too_wide
from wordsdb.prover.descent import FINISHED
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.nodes import MAX_BOUND
from wordsdb.prover.ordering import choose_order
from wordsdb.prover.restarts import (
    WORK_PER_CANDIDATE,
    RestartPolicy,
    listing_policy,
    merging_policy,
)
from wordsdb.prover.vectors import LANE_MAX
from wordsdb.prover.workspace import Workspace

# Bounds up to this many times the threshold can be told apart.
_HEADROOM = 4
_WORK_BETWEEN_PAUSES = 1 << 24
_NO_BOARDS = np.empty((0, 0), np.uint32)


class BranchAndBound:
    """The caller may raise `threshold` between batches."""

    def __init__(self, workspace: Workspace, threshold: int) -> None:
        self.threshold = threshold
        self._space = workspace
        self._domain = workspace.domain
        self._unit = 1
        self.parts: list[BoardClass] = []

    def candidates(self, board_class: BoardClass) -> Iterator[np.ndarray]:
        """Batches of boards, as tile numbers, among them every board that reaches the threshold.

        A mirrored copy may stand for it, and a board may come twice.
        Empty batches come often, so that the caller can stop.
        """
        self.parts = [board_class]
        while self.parts:
            yield from self.search_part(self.parts.pop())

    def search_part(self, part: BoardClass) -> Iterator[np.ndarray]:
        """The candidates of `part`, but for the smaller parts of it that this adds to `parts`."""
        cells = open_cells(part)
        if too_wide(self._domain, part):
            self._split(part, max(cells, key=lambda cell: len(part[cell])), 2)
        elif len(cells) <= BIN_CELLS:
            yield every_board(part)
        else:
            order = choose_order(self._space, part)
            blocks = self._space.list_terms(order)
            if blocks > self._space.max_blocks:
                self._split(part, order.open_cells[0], ceil(1.3 * blocks / self._space.max_blocks))
            elif self._space.points_spelled() >= self.threshold:
                yield from self._search_bins(order)

    def _split(self, part: BoardClass, cell: int, pieces: int) -> None:
        for piece in range(min(pieces, len(part[cell]))):
            self.parts.append(_narrowed(part, cell, part[cell][piece::pieces]))

    def _search_bins(self, order: CellOrder) -> Iterator[np.ndarray]:
        # Rounding the points up keeps the bound valid, and lets the threshold fit in a lane.
        self._unit = max(1, -(-self.threshold * _HEADROOM // MAX_BOUND))
        points = np.minimum(-(-self._domain.points // self._unit), MAX_BOUND).astype(np.uint16)
        trees = BinTrees(self._space, order, points)
        if not trees.fits:
            self._split(order.board_class, order.open_cells[0], 2)
            return
        self._order = order
        self._trees = trees
        self._policies = [merging_policy(place) for place in range(len(MERGED_SHARES) + 1)]
        self._policies[self._last_merged + 1] = listing_policy(len(self._domain.words.lengths))
        for term_count in trees.choices():
            bounds = trees.letter_bounds(BIN_CELLS, self._scaled_threshold())
            if bounds is None or not (yield from self._descend(BIN_CELLS, bounds, 1, term_count)):
                yield from self._search_merged(trees.merge_bins(), BIN_CELLS)

    @property
    def _last_merged(self) -> int:
        return min(len(MERGED_SHARES), len(self._order.open_cells) - 1) - 1

    def _search_merged(self, run: range, place: int) -> Iterator[np.ndarray]:
        """Each letter of `place` gets a descent or, if that would be long, a tree of its own."""
        trees = self._trees
        bounds = trees.letter_bounds(place, self._scaled_threshold())
        if bounds is None:
            self._put_back(place)
            return
        runs = trees.runs_by_digit(run, place)
        left = []
        for letter in sorted(bounds, key=bounds.__getitem__):
            term_count = len(runs[0]) + len(runs[letter + 1])
            if not (yield from self._descend(place, {letter: bounds[letter]}, place, term_count)):
                left.append(letter)
        for letter in left:
            self._space.descent.letters[place] = letter
            merged = trees.merge_letter(runs, place, letter) if place <= self._last_merged else None
            if merged is None:
                self._put_back(place + 1)
            else:
                yield from self._search_merged(merged, place + 1)

    def _put_back(self, places: int) -> None:
        """Leaves the boards with the letters chosen at the first `places` to start afresh."""
        part = self._order.board_class
        for cell, letter in zip(self._order.open_cells[:places], self._space.descent.letters):
            part = _narrowed(part, cell, (part[cell][letter],))
        self.parts.append(part)

    def _descend(
        self, place: int, bounds: dict[int, int], which: int, term_count: int
    ) -> Generator[np.ndarray, None, bool]:
        """Returns whether it finished. It stops if the trees do not fit, or bound too loosely."""
        if not bounds:
            return True
        policy = self._policies[which]
        threshold = max(self._scaled_threshold(), 1)
        ratios = [bound / threshold for bound in bounds.values()]
        allowed = policy.allowed(ratios, term_count)
        level = self._trees.start_descent(place, list(bounds))
        spent = 0
        while level >= 0 and spent < allowed:
            budget = min(allowed - spent, _WORK_BETWEEN_PAUSES)
            level, found, work = self._trees.descend(level, self._scaled_threshold(), budget)
            spent += work + WORK_PER_CANDIDATE * found
            yield (
                self._order.boards(self._space.descent.candidates[:found]) if found else _NO_BOARDS
            )
        if allowed:
            policy.record(ratios, term_count, spent)
        return level == FINISHED

    def _scaled_threshold(self) -> int:
        return min(-(-self.threshold // self._unit), MAX_BOUND)


def every_board(board_class: BoardClass) -> np.ndarray:
    return np.array(list(product(*board_class)), np.uint32)


def _narrowed(board_class: BoardClass, cell: int, tiles: tuple[int, ...]) -> BoardClass:
    return (*board_class[:cell], tiles, *board_class[cell + 1 :])
