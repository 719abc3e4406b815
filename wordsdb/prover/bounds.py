"""Bounds a run of sorted terms, in every subclass at once.

Two neighbouring terms first differ at some level. If both need a letter there, no board meets both,
and the larger counts; if not, they add up. So the run reads as an expression, in which a later
level binds more tightly, and max more tightly than +. With the letters a, b at level 1 and c, d at
level 2, the terms c (1 point), a (1), ac (2) and bd (5) read 1 + ((1 + 2) max 5), which is 6.

An operator is named by a bit of its level's digit: + by the highest, and max by the lowest. Terms
with the same needs are joined by the + of bit 0. Plain twin: `plain_bound` in
tests/prover/test_kernels.py.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsdb.prover.levels import HIGHEST_BITS, HIGHEST_OF_BIT, MASK_OF_BIT, ROW
from wordsdb.prover.vectors import (
    LANES,
    add,
    highest_bit,
    larger,
    load,
    raw,
    store,
    vector_of,
    zeros_below,
)
from wordsdb.solver.jit import inlined
from wordsdb.solver.memory import aligned_zeros
from wordsdb.solver.signatures import UInt16s

WINDOW_BITS = 13
WINDOW = 1 << WINDOW_BITS


class Leaves(NamedTuple):
    """A term's points in each subclass. They depend only on two windows of its bits."""

    vectors: UInt16s
    numbers: UInt16s  # for each window and its bits: the two add up to the number of a vector
    low_shift: int
    high_shift: int


def new_waiting() -> np.ndarray:
    """A vector for each operator, and one of zeros that stands for none."""
    return aligned_zeros((ROW + 1) * LANES, np.uint16)


@inlined
def bound_of_run(
    terms: Any, at: int, cut: int, leaves: Leaves, table: Any, waiting: Any
) -> tuple[Any, int, int]:
    """Bounds the terms from `at` on, up to an operator of `cut` or more.

    Returns the bound, where they end, and that operator. It keeps a running total: + goes on from
    it, and max sets it aside in `waiting` and starts again from the last + that is still open.
    """
    numbers, sums = raw(leaves.numbers), table[HIGHEST_BITS]
    operators: Any = 0
    total, term = vector_of(0), terms[at]
    while True:
        number = np.int64(numbers[term >> leaves.low_shift & WINDOW - 1])
        number += numbers[WINDOW + (term >> leaves.high_shift & WINDOW - 1)]
        total = add(total, load(leaves.vectors, number))
        at += 1
        bit = highest_bit(term ^ terms[at] | 1)
        operator = table[HIGHEST_OF_BIT + ROW * (term & table[MASK_OF_BIT + bit] != 0) + bit]
        still_open = operators & -2 << operator
        due = (operators ^ still_open) & ~sums
        # Seldom are more than two due, and a spare one changes nothing, so this saves a branch.
        total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        while due:
            total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        if operator >= cut:
            return total, at, operator
        store(waiting, operator, total)
        operators = still_open | 1 << operator
        total, term = load(waiting, zeros_below(operators & sums)), terms[at]
