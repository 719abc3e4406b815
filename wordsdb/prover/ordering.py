"""Chooses the order in which a class's cells are fixed, from the terms of a sample of words.

A cell comes early if most points pass through it and few letters share them, since each choice
there rules out much. The order changes what a search costs, but not what it finds.
"""

import numpy as np

from wordsdb.prover.cell_order import CellOrder, open_cells
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.workspace import Workspace

# The cost of a search is taken to grow as this power of its terms' points.
_COST_EXPONENT = 5
# With fewer open cells, the descent is too short to repay the sample.
_FEWEST_CELLS = 10


def choose_order(workspace: Workspace, board_class: BoardClass) -> CellOrder:
    domain = workspace.domain
    cells = open_cells(board_class)
    cells.sort(key=lambda cell: (-domain.degrees[cell], len(board_class[cell])))
    plain = CellOrder(domain, board_class, cells)
    if len(cells) < _FEWEST_CELLS:
        return plain
    terms = workspace.sample_terms(plain)
    if not len(terms):
        return plain
    points = domain.points[terms & (1 << domain.rank_bits) - 1]

    by_digit = {
        cell: np.bincount(plain.digits(terms, cell), points, len(board_class[cell]) + 1)
        for cell in cells
    }

    def cost(cell: int) -> float:
        """Each letter keeps the terms that need it, and those that avoid the cell."""
        return float(((by_digit[cell][0] + by_digit[cell][1:]) ** _COST_EXPONENT).sum())

    weights = {cell: by_digit[cell][1:] for cell in cells}
    return CellOrder(domain, board_class, sorted(cells, key=cost), weights)
