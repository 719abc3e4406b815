"""Chooses the order in which a class's cells are fixed, from the terms of a sample of words.

The first cells are those whose letters, merged one by one, repeat the fewest terms. After them, a
cell comes early if most points pass through it and no letter has many of them, since each choice
there rules out much. That leaves cells with few letters last, where subclasses can tell them apart.

The order changes what a search costs, but not what it finds. The constants here were fitted to the
work counted in descents on 3x4 and 4x4.
"""

import numpy as np

from wordsdb.prover.cell_order import BIN_CELLS, CellOrder, open_cells
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.levels import MAX_LETTERS
from wordsdb.prover.workspace import Workspace

# With fewer open cells, the descent is too short to repay the sample.
_FEWEST_CELLS = 10
# Trees are usually merged until about this many open cells are left.
_DESCENDED_CELLS = 11
# A merge costs as much as the terms that a letter keeps, and a descent this power of them.
_DESCENT_EXPONENT = 7
# The terms that avoid a cell count for this much of their weight.
_AVOIDING_SHARE = 0.27
# A term weighs a power of its points, and less for each need, since it is then met more seldom.
_POINTS_EXPONENT, _WEIGHT_PER_NEED = 1.6, 0.65
# Once a cell is fixed, a need there is met less often still, and the more so the rarer its letter.
_WEIGHT_ONCE_FIXED, _RARITY_EXPONENT = 0.65, 0.7


def choose_order(workspace: Workspace, board_class: BoardClass) -> CellOrder:
    domain = workspace.domain
    cells = open_cells(board_class)
    cells.sort(key=lambda cell: (-domain.degrees[cell], len(board_class[cell])))
    plain = CellOrder(domain, board_class, cells)
    if len(cells) < _FEWEST_CELLS:
        return plain
    terms, expected_terms = workspace.sample_terms(plain)
    if not len(terms):
        return plain
    sample = _Sample(plain.digits(terms), domain.points[plain.ranks(terms)])
    merged_cells = max(BIN_CELLS, len(cells) - _DESCENDED_CELLS)
    left = list(range(len(cells)))
    places: list[int] = []
    while left:
        totals = sample.totals(left)
        exponent = 1 if len(places) < merged_cells else _DESCENT_EXPONENT
        rows = (row[: plain.sizes[place] + 1] for place, row in zip(left, totals, strict=True))
        best = int(np.argmin([_cost(row, exponent) for row in rows]))
        places.append(left.pop(best))
        sample.fix(places[-1], totals[best])
    in_order = [cells[place] for place in places]
    return CellOrder(domain, board_class, in_order, sample.totals(places), expected_terms)


def _cost(totals: np.ndarray, exponent: int) -> float:
    """Each letter keeps the terms that need it, and those that avoid the cell."""
    avoiding = _AVOIDING_SHARE * totals[0]
    kept = (avoiding + totals[1:]) / (avoiding + totals[1:].sum())
    return float((kept**exponent).sum())


class _Sample:
    """Terms, weighted by what they will add to the bounds. `digits` has a row for each cell."""

    def __init__(self, digits: np.ndarray, points: np.ndarray) -> None:
        self._digits = digits
        needs = np.count_nonzero(digits, axis=0)
        self._weights = (points / points.max()) ** _POINTS_EXPONENT * _WEIGHT_PER_NEED**needs
        self._factors = np.ones((len(digits), MAX_LETTERS + 1))

    def totals(self, rows: list[int]) -> np.ndarray:
        """For each of these cells, the weight that has each digit there, as if it were open."""
        totals = [np.bincount(self._digits[row], self._weights, MAX_LETTERS + 1) for row in rows]
        return np.array(totals) / self._factors[rows]

    def fix(self, row: int, totals: np.ndarray) -> None:
        commonness = totals[1:] / (totals[1:].max() or 1) + 1e-6
        self._factors[row, 1:] = _WEIGHT_ONCE_FIXED * commonness**_RARITY_EXPONENT
        self._weights *= self._factors[row][self._digits[row]]
