"""The table that tells the kernels where each level lies, in a term's bits and among the needs.

Level 0 stands for the bin, and the next levels for the later open cells. A need is a level's
letter. Needs are numbered from the last level up, in the order in which terms sort; need 0 is that
of a term with nothing left to meet.
"""

import numpy as np

TERM_BITS = 63
MAX_CELLS = 16  # open ones
MAX_LETTERS = 31  # so that a digit has at most five bits
MAX_NEEDS = MAX_CELLS * MAX_LETTERS + 1

_ROW = 64
# By level: its lowest bit, and how many needs come after it. Its need for a letter is that number
# plus the letter's digit.
SHIFT, LATER_NEEDS = 0, _ROW
# By bit: the mask, LATER_NEEDS and SHIFT of its level. Below the digits they are 0, 0 and 1.
MASK_OF_BIT, LATER_OF_BIT, SHIFT_OF_BIT = 2 * _ROW, 3 * _ROW, 4 * _ROW
# One item: the highest bit of each digit, and bit 0.
TOPS = 5 * _ROW


def level_table(sizes: list[int], shifts: list[int]) -> np.ndarray:
    """`shifts` starts at level 0, and `sizes`, the numbers of letters, at level 1."""
    table = np.zeros(TOPS + 1, np.int64)
    by_bit = table[MASK_OF_BIT:TOPS].reshape(-1, _ROW)
    by_bit[:, : shifts[-1]] = [[0], [0], [1]]
    table[TOPS] = 1
    for level, shift in enumerate(shifts):
        table[SHIFT + level] = shift
        table[LATER_NEEDS + level] = later = sum(sizes[level:])
        if level:
            end = shifts[level - 1]
            by_bit[:, shift:end] = [[(1 << end) - (1 << shift)], [later], [shift]]
            table[TOPS] |= 1 << end - 1
    return table
