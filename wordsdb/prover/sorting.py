"""Radix-sorts the terms of one bin. NumPy's sort is several times slower on some processors.

From bit 1 up, the terms 0b10_0 and 0b01_1 change places.
Plain twin: `plain_sort` in tests/prover/test_kernels.py.
"""

from typing import Any

import numpy as np

from wordsdb.prover.terms import BLOCK, Bins
from wordsdb.prover.vectors import highest_bit, raw
from wordsdb.solver.jit import kernel
from wordsdb.solver.signatures import Int64s, UInt32s
from wordsdb.solver.simd.bits import prefetch

_MAX_RADIX_BITS = 14
HISTOGRAM_SIZE = 2 << _MAX_RADIX_BITS


@kernel
def sort_bin(
    bins: Bins,
    number: int,
    low_bit: int,
    high_bit: int,
    result: Int64s,
    spare: Int64s,
    histogram: UInt32s,
) -> None:
    """Sorts by the bits from `low_bit` up. No term has `high_bit`, or any above it.

    `result` is as long as the bin, and `spare` at least so.
    """
    count, places = len(result), raw(histogram)
    widest = min(max(highest_bit(count | 1) - 1, 4), _MAX_RADIX_BITS)
    passes = (high_bit - low_bit + widest - 1) // widest
    width = -((low_bit - high_bit) // max(passes, 1))
    mask = (1 << width) - 1
    # Each pass counts the digits for the next, in the other half of the histogram.
    now, then = 0, mask + 1
    for digit in range(mask + 1):
        places[digit] = 0
    source, target = (raw(spare), raw(result)) if passes % 2 else (raw(result), raw(spare))
    terms, block = raw(bins.terms), number
    for start in range(0, count, BLOCK):
        following = bins.next_blocks[block]
        for at in range(0, BLOCK, 8):
            prefetch(terms, following * BLOCK + at)
        for at in range(min(BLOCK, count - start)):
            term = source[start + at] = terms[block * BLOCK + at]
            places[term >> low_bit & mask] += 1
        block = following
    for shift in range(low_bit, low_bit + passes * width, max(width, 1)):
        place: Any = 0
        for digit in range(mask + 1):
            places[now + digit], place = place, place + places[now + digit]
            places[then + digit] = 0
        for at in range(count):
            term = source[at]
            key = term >> shift
            digit = now + (key & mask)
            place = np.int64(places[digit])
            target[place], places[digit] = term, place + 1
            prefetch(target, place + 8)
            places[then + (key >> width & mask)] += 1
        source, target, now, then = target, source, then, now
