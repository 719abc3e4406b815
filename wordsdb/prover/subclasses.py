"""Cuts a class into subclasses, one to a lane, by halving the letters of its last cells.

Bit n of a lane's number says which half of its letters the cell of split n may hold. A term's code
has two bits for each split: 0 if it needs nothing there, 1 for the lower half and 2 for the upper.
If split 0 has the halves ae and iou, a term that needs only an o there counts in the odd lanes.
"""

import numpy as np

from wordsdb.prover.vectors import LANES

SPLITS = LANES.bit_length() - 1
CODE_BITS = 2 * SPLITS
# A common letter raises a bound by more than its share of the points.
_WEIGHT_EXPONENT = 1.5


def choose_splits(weights: dict[int, np.ndarray]) -> list[tuple[int, int]]:
    """For the last cells, in order: each split's cell, and a bit for each digit of its upper half.

    A descent often fixes the first of these cells anyway. So if a later one has more letters, that
    one is cut in four instead.
    """
    uppers = {cell: _upper_half(letters) for cell, letters in weights.items()}
    splits = list(uppers.items())
    if len(splits) == SPLITS:
        first, *later = weights
        cell = max(later, key=lambda cell: len(weights[cell]) * weights[cell].sum())
        if len(weights[cell]) > len(weights[first]):
            is_upper = uppers[cell]
            quarters = np.zeros_like(uppers[cell])
            for half in (is_upper, ~is_upper):
                quarters[half] = _upper_half(weights[cell][half])
            splits[0] = cell, quarters
    return [(cell, int(upper @ (2 << np.arange(len(upper))))) for cell, upper in splits]


def _upper_half(weights: np.ndarray) -> np.ndarray:
    """Which letters to set apart, so that the halves weigh about the same."""
    is_upper = np.zeros(len(weights), bool)
    totals = [0.0, 0.0]
    for letter in np.argsort(-weights, kind="stable"):
        lighter = totals[1] < totals[0]
        is_upper[letter] = lighter
        totals[lighter] += float(weights[letter]) ** _WEIGHT_EXPONENT
    return is_upper


def _lanes_by_code() -> np.ndarray:
    codes = np.arange(1 << CODE_BITS)[:, None, None]
    lanes = np.arange(LANES)[:, None]
    splits = np.arange(SPLITS)
    halves = codes >> 2 * splits & 3
    counts = ((halves == 0) | (halves == 1 + (lanes >> splits & 1))).all(axis=2)
    return (counts @ (1 << np.arange(LANES))).astype(np.uint32)


# For each code, a bit for each lane in which the term counts.
LANES_BY_CODE = _lanes_by_code()
