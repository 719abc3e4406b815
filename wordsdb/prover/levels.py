"""The table that tells the kernels where each level lies, in a term's bits and among the needs.

Level 0 stands for the bin, and the next levels for the later open cells. A need is a level's
letter. Needs are numbered from the last level up, in the order in which terms sort; need 0 is that
of a term with nothing left to meet.
"""

import numpy as np

MAX_CELLS = 16  # open ones
MAX_LETTERS = 31  # so that a digit has at most five bits
MAX_NEEDS = MAX_CELLS * MAX_LETTERS + 1

ROW = 64
# By level: its lowest bit, and how many needs come after it. Its need for a letter is that number
# plus the letter's digit.
SHIFT, LATER_NEEDS = 0, ROW
# By bit, for the level that it belongs to: its digit's mask, its LATER_NEEDS, and its highest and
# lowest bit. Below the digits these are 0, but that the lowest is 1. Above them only the top bit
# counts.
MASK_OF_BIT, LATER_OF_BIT, HIGHEST_OF_BIT, LOWEST_OF_BIT, HIGHEST_BITS = range(
    2 * ROW, 7 * ROW, ROW
)


def level_table(sizes: list[int], shifts: list[int]) -> np.ndarray:
    """`shifts` starts at level 0, and `sizes`, the numbers of letters, at level 1."""
    table = np.zeros(HIGHEST_BITS + 1, np.int64)
    by_bit = table[MASK_OF_BIT:HIGHEST_BITS].reshape(-1, ROW)
    by_bit[:, : shifts[-1]] = [[0], [0], [0], [1]]
    by_bit[:, -1] = 0, 0, ROW - 1, ROW - 1
    table[HIGHEST_BITS] = 1
    for level, shift in enumerate(shifts):
        table[SHIFT + level] = shift
        table[LATER_NEEDS + level] = later = sum(sizes[level:])
        if level:
            end = shifts[level - 1]
            by_bit[:, shift:end] = [[(1 << end) - (1 << shift)], [later], [end - 1], [shift]]
            table[HIGHEST_BITS] |= 1 << end - 1
    return table
