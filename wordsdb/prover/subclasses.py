"""Cuts a class into subclasses, one to a lane, by dividing the letters of its last cells.

If one cell has the sets ae and iou, and another s, t and dg, there are six subclasses. A term that
needs only an o of the first counts in three of them.
"""

from math import log, prod

import numpy as np

from wordsdb.prover.operands import WINDOW, Leaves
from wordsdb.prover.vectors import LANES
from wordsdb.solver.memory import aligned_zeros

# For a cell, the number of each letter's set.
Split = list[int]

# Measured: a common letter raises a bound by more than its share of the points, and an earlier
# cell is more often fixed anyway.
_WEIGHT_EXPONENT = 1.35
_GAIN_PER_PLACE = 1.27
_MOST_SETS = 8


def choose_splits(weights: list[np.ndarray]) -> list[Split]:
    """From the points that need each digit of the last cells: the sets that lower bounds most."""
    best: dict[int, tuple[float, list[Split]]] = {1: (0.0, [])}  # by the number of subclasses
    for place, by_digit in enumerate(weights):
        letters = (by_digit[1:] ** _WEIGHT_EXPONENT).tolist()
        extended: dict[int, tuple[float, list[Split]]] = {}
        for sets in range(1, min(len(letters), _MOST_SETS) + 1):
            split, heaviest = even_sets(letters, sets)
            bound = by_digit[0] + heaviest ** (1 / _WEIGHT_EXPONENT)
            cost = _GAIN_PER_PLACE**place * log(bound or 1)
            for count, (earlier_cost, earlier) in best.items():
                option = earlier_cost + cost, [*earlier, split]
                if count * sets <= LANES:
                    extended[count * sets] = min(option, extended.get(count * sets, option))
        best = extended
    return min(best.values())[1]


def even_sets(weights: list[float], count: int) -> tuple[Split, float]:
    """Sets that weigh about the same, and the weight of the heaviest."""
    split = [0] * len(weights)
    totals = [0.0] * count
    for letter in sorted(range(len(weights)), key=lambda letter: -weights[letter]):
        split[letter] = lightest = totals.index(min(totals))
        totals[lightest] += weights[letter] + 1e-9  # so that no set stays empty
    return split, max(totals)


def leaves_of(
    splits: dict[int, Split], windows: tuple[int, int], rank_bits: int, points: np.ndarray
) -> Leaves:
    """`splits` are by the shift of their digit. The first of the `windows` starts with the rank."""
    bits = np.arange(WINDOW)
    numbers = np.zeros((len(windows), WINDOW), np.uint16)
    numbers[0] = bits & (1 << rank_bits) - 1
    vectors = np.zeros((1 << rank_bits, LANES), np.uint16)
    subclasses = prod(max(split) + 1 for split in splits.values())
    vectors[: len(points), :subclasses] = points[:, None]
    lanes = np.arange(LANES)
    for shift, split in splits.items():
        sets = max(split) + 1
        if sets == 1:
            continue
        window = int(shift >= windows[1])
        by_digit = np.zeros(1 << len(split).bit_length(), np.uint16)
        by_digit[1 : len(split) + 1] = (np.array(split) + 1) * len(vectors)
        numbers[window] += by_digit[bits >> shift - windows[window] & len(by_digit) - 1]
        lanes, lane_sets = np.divmod(lanes, sets)
        vectors = np.concatenate([vectors, *(vectors * (lane_sets == n) for n in range(sets))])
    aligned = aligned_zeros(vectors.size, np.uint16)
    aligned[:] = vectors.ravel()
    return Leaves(aligned, numbers.ravel(), *windows)
