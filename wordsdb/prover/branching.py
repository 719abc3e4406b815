"""Gives the first cells their letters, and merges trees for as long as that beats a descent."""

from collections.abc import Callable, Generator, Iterator

import numpy as np

from wordsdb.prover.bin_trees import BinTrees
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.descent import FINISHED
from wordsdb.prover.domain import BoardClass, narrowed
from wordsdb.prover.restarts import (
    RestartPolicy,
    listing_policy,
    merging_policy,
    scoring_work,
)
from wordsdb.prover.workspace import Workspace

_WORK_BETWEEN_PAUSES = 1 << 24
NO_BOARDS = np.empty((0, 0), np.uint32)


class Branching:
    """Searches the terms that were listed for `order`. What must start afresh goes to `parts`."""

    def __init__(
        self,
        workspace: Workspace,
        order: CellOrder,
        trees: BinTrees,
        threshold: Callable[[], int],
        parts: list[BoardClass],
    ) -> None:
        self._state = workspace.descent
        self._order = order
        self._trees = trees
        self._threshold = threshold
        self._parts = parts
        self._scoring_work = scoring_work(sum(map(bool, workspace.domain.degrees)))
        # By the last place that a restart would fix.
        self._policies = [merging_policy() for _ in range(order.merged_places)]
        self._policies.append(listing_policy(len(workspace.domain.words.lengths)))

    def candidates(self) -> Iterator[np.ndarray]:
        policy = self._policies[BIN_CELLS - 1]
        for term_count in self._trees.choices():
            bounds = self._trees.letter_bounds(BIN_CELLS, self._threshold())
            if bounds is None or not (
                yield from self._descend(BIN_CELLS, bounds, policy, term_count)
            ):
                yield from self._search_merged(self._trees.merge_bins(), BIN_CELLS)

    def _search_merged(self, run: range, place: int) -> Iterator[np.ndarray]:
        """Each letter of `place` gets a descent or, if that would be long, a tree of its own."""
        yield NO_BOARDS
        trees = self._trees
        bounds = trees.letter_bounds(place, self._threshold())
        if bounds is None:
            self._start_afresh(place)
            return
        runs = trees.runs_by_digit(run, place)
        costly = []
        for letter, bound in sorted(bounds.items(), key=lambda item: item[1]):
            term_count = len(runs[0]) + len(runs[letter + 1])
            policy = self._policies[place]
            if not (yield from self._descend(place, {letter: bound}, policy, term_count)):
                costly.append(letter)
        for letter in costly:
            self._state.letters[place] = letter
            merged = trees.merge_letter(runs, place) if place < self._order.merged_places else None
            if merged is None:
                self._start_afresh(place + 1)
            else:
                yield from self._search_merged(merged, place + 1)

    def _start_afresh(self, places: int) -> None:
        """For the boards that have the letters chosen at the first `places`."""
        part = self._order.board_class
        for cell, letter in zip(self._order.open_cells, self._state.letters[:places], strict=False):
            part = narrowed(part, cell, (part[cell][letter],))
        self._parts.append(part)

    def _descend(
        self, place: int, bounds: dict[int, int], policy: RestartPolicy, term_count: int
    ) -> Generator[np.ndarray, None, bool]:
        """Returns whether it finished. It stops if the nodes do not fit, or it takes too long."""
        if not bounds:
            return True
        ratios = [bound / max(self._threshold(), 1) for bound in bounds.values()]
        allowed = policy.allowed_work(ratios, term_count)
        if not allowed:
            return False
        level = self._trees.start_descent(place, bounds)
        spent = 0
        while level >= 0 and spent < allowed:
            budget = min(allowed - spent, _WORK_BETWEEN_PAUSES)
            level, found, work = self._trees.descend(level, self._threshold(), budget)
            spent += work + self._scoring_work * found
            yield self._order.boards(self._state.candidates[:found]) if found else NO_BOARDS
        policy.record(ratios, spent)
        return level == FINISHED
