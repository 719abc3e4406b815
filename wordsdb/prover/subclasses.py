"""Cuts a class into subclasses, one to a lane, by halving the letters of its last cells.

Bit n of a lane's number says which half of its letters split cell n may hold. A term's code has two
bits for each split cell: 0 if it needs nothing there, 1 for the lower half and 2 for the upper. If
cell 0 has the halves ae and iou, a term that needs only an o there counts in the odd lanes.
"""

import numpy as np

from wordsdb.prover.vectors import LANES

SPLIT_CELLS = LANES.bit_length() - 1
CODE_BITS = 2 * SPLIT_CELLS


def upper_half(weights: np.ndarray) -> int:
    """A bit for the digit of each letter in the upper half. The halves weigh about the same."""
    digits, totals = 0, [0.0, 0.0]
    for letter in np.argsort(-weights, kind="stable").tolist():
        is_upper = totals[1] < totals[0]
        totals[is_upper] += float(weights[letter])
        digits |= is_upper << letter + 1
    return digits


def _lanes_by_code() -> np.ndarray:
    codes, lanes = np.arange(1 << CODE_BITS)[:, None, None], np.arange(LANES)[:, None]
    cells = np.arange(SPLIT_CELLS)
    halves = codes >> 2 * cells & 3
    counts = ((halves == 0) | (halves == 1 + (lanes >> cells & 1))).all(axis=2)
    return (counts @ (1 << np.arange(LANES))).astype(np.uint32)


# For each code, a bit for each lane in which the term counts.
LANES_BY_CODE = _lanes_by_code()
