"""Chooses the order in which a class's cells are fixed, from the terms of a sample of words.

A cell comes early if most points pass through it and no letter has many of them, since each choice
there rules out much. The order changes what a search costs, but not what it finds.
"""

import numpy as np

from wordsdb.prover.cell_order import CellOrder, open_cells
from wordsdb.prover.domain import BoardClass
from wordsdb.prover.levels import MAX_LETTERS
from wordsdb.prover.workspace import Workspace

# With fewer open cells, the descent is too short to repay the sample.
_FEWEST_CELLS = 10
P = dict(pe=2.1, g=0.8, z=0.27, k=8.8, c=0.44, k0=1, k1=1, k2=1, k3=8.8, at=6)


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
    digits = plain.digits(terms)
    points = domain.points[terms >> plain.rank_shift & (1 << domain.rank_bits) - 1]
    weights = points ** P["pe"] * P["g"] ** (np.count_nonzero(digits, axis=0) - 8.0)
    left = list(range(len(cells)))
    places, chosen = [], {}
    while left:
        by_digit = np.array([np.bincount(digits[p], weights, MAX_LETTERS + 1) for p in left])
        if len(places) <= P["at"]:
            chosen |= dict(zip(left, by_digit))
        avoiding = P["z"] * by_digit[:, :1]
        kept = (avoiding + by_digit[:, 1:]) / (
            avoiding + by_digit[:, 1:].sum(axis=1, keepdims=True)
        )
        kept *= np.arange(MAX_LETTERS) < np.array([plain.sizes[p] for p in left])[:, None]
        best = (kept ** P.get(f"k{len(places)}", P["k"])).sum(axis=1).argmin()
        costs = kept[best] ** P["k"]
        places.append(left.pop(best))
        weights = weights * np.append(1, (costs / costs.sum()) ** P["c"])[digits[places[-1]]]
    by_place = [chosen[p][: plain.sizes[p] + 1] for p in places]
    return CellOrder(domain, board_class, [cells[p] for p in places], by_place)
