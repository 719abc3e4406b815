"""The table that tells the kernels where each level lies, in a term's bits and among the needs.

Level 0 stands for the bin, the next levels for the open cells, and the one after them for a term's
points. A need is a level's letter. Needs are numbered from the last level up, in the order in which
terms sort; need 0 is that of a term with nothing left to meet.
"""

import numpy as np

from wordsdb.prover.terms import MAX_CELLS

MAX_LETTERS = 31  # so that a digit has at most five bits
MAX_NEEDS = MAX_CELLS * MAX_LETTERS + 1

ROW = 64
# A level's need for a letter is its LATER_NEEDS, plus the letter's digit.
SHIFT, DIGIT_BITS, LATER_NEEDS, LEVEL_OF_BIT, LEVEL_OF_NEED = range(0, 5 * ROW, ROW)


def level_table(sizes: list[int], shifts: list[int]) -> np.ndarray:
    """`shifts` starts at level 0, and `sizes`, the numbers of letters, at level 1."""
    table = np.zeros(LEVEL_OF_NEED + MAX_NEEDS, np.int64)
    for level, shift in enumerate(shifts):
        table[SHIFT + level] = shift
        later = sum(sizes[level:])
        table[LATER_NEEDS + level] = later
        table[LEVEL_OF_BIT : LEVEL_OF_BIT + shift] = level + 1
        table[LEVEL_OF_NEED : LEVEL_OF_NEED + later + 1] = level + 1
        if level:
            table[DIGIT_BITS + level] = (1 << shifts[level - 1]) - (1 << shift)
    table[SHIFT + len(shifts)] = shifts[-1]
    return table
