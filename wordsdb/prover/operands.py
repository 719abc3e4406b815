"""Reads a run of sorted terms as an expression, whose value bounds the score of every board.

Two neighbouring terms first differ at some level. If both need a letter there, no board meets both,
and the larger counts; if not, they add up. A later level binds more tightly, and max more tightly
than +. With the letters a, b at level 1 and c, d at level 2, the terms c (1 point), a (1), ac (2)
and bd (5) read 1 + ((1 + 2) max 5), which is 6.

An operator is named by a bit of its level's digit: + by the highest, and max by the one below.
Terms with the same needs are joined by the + of bit 0. A term's operand is the number of its leaf,
and below that the operator after it.
"""

from typing import NamedTuple

import numpy as np

from wordsdb.prover.vectors import float_bits, raw
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.signatures import Int64s, UInt16s, UInt32s

OPERATOR_BITS = 6
OPERATORS = 1 << OPERATOR_BITS
WINDOW_BITS = 13
WINDOW = 1 << WINDOW_BITS
_STRETCH = 1024  # read twice, so it should stay in the fastest cache


class Leaves(NamedTuple):
    """A term's points in each subclass. They depend only on two windows of its bits."""

    vectors: UInt16s
    numbers: UInt16s  # for each window and its bits: the two add up to the number of a leaf
    low_shift: int
    high_shift: int


@kernel
def write_operands(
    terms: Int64s, tops: int, lowest: int, leaves: Leaves, operands: UInt32s
) -> None:
    """Digits start at the bit `lowest`, and `tops` has the highest bit of each.

    The last term gets the highest operator, which ends every run. One more term must be readable.
    """
    numbers, others = raw(leaves.numbers), ~tops & -1 << lowest
    for start in range(0, len(operands), _STRETCH):
        items, written = raw(terms[start:]), raw(operands[start:])
        count = min(_STRETCH, len(operands) - start)
        for at in range(count):
            written[at] = _operator(items[at], items[at + 1], tops, others)
        for at in range(count):
            leaf = np.uint32(numbers[items[at] >> leaves.low_shift & WINDOW - 1])
            leaf += numbers[WINDOW + (items[at] >> leaves.high_shift & WINDOW - 1)]
            written[at] |= leaf << OPERATOR_BITS
    if len(operands):
        operands[-1] |= OPERATORS - 1


@inlined
def _operator(term: int, following: int, tops: int, others: int) -> int:
    """Vector units find no highest bit, but a float starts with its place and the next bit."""
    differing = _nonzero_digits(term ^ following, tops, others)
    needed = np.uint64(differing & _nonzero_digits(term, tops, others))
    top = float_bits(np.uint64(differing) | needed >> np.uint64(1) | np.uint64(1)) >> 51
    return (top >> 1) - 1023 - (top & 1)


@inlined
def _nonzero_digits(term: int, tops: int, others: int) -> int:
    """The highest bit of each digit that is not zero: adding ones to its other bits carries."""
    return ((term & others) + others | term) & tops
