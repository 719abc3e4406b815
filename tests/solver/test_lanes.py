"""The lane operations against NumPy, on every bit and table entry."""

import numpy as np
import pytest

from wordsdb.solver.jit import kernel
from wordsdb.solver.simd import lanes
from wordsdb.solver.simd.lanes import load, store

pytestmark = pytest.mark.skipif(not lanes.AVAILABLE, reason="needs AVX2 or AVX-512")


@kernel
def operate(tables, items, values, index, out):
    value, at = load(values, 0), load(index, 0)
    t0, t1, t2, t3 = load(tables, 0), load(tables, 16), load(tables, 32), load(tables, 48)
    t4, t5, t6, t7 = load(tables, 64), load(tables, 80), load(tables, 96), load(tables, 112)
    byte = lanes.broadcast(255)
    low, high = lanes.gather_halves(items, at)
    store(out[0], 0, lanes.look_up_16(t0, at))
    store(out[1], 0, lanes.bit_positions(lanes.broadcast(1) << at))
    store(out[2], 0, lanes.look_up((t0, t1), at))
    store(out[3], 0, lanes.look_up_bytes((t0 & byte, t1 & byte), at))
    store(out[4], 0, lanes.look_up_nibbles((t0, t1, t2, t3, t4, t5, t6, t7), value))
    store(out[5], 0, low)
    store(out[6], 0, high)
    short = lanes.broadcast(0xFFFF)
    short_tables = lanes.short_nibble_tables((t0 & short, t1 & short))
    store(out[7], 0, lanes.look_up_short_nibbles(short_tables, value & t2))
    lanes.compress_store(out[8], 0, at, lanes.nonzero(value))


@pytest.mark.parametrize("seed", range(20))
def test_operations_agree_with_numpy(seed):
    random = np.random.default_rng(seed)
    # Sparse entries, or the union of eight would have every bit.
    tables = np.bitwise_and.reduce(random.integers(2**32, size=(3, 128), dtype=np.uint32))
    items = random.integers(2**64, size=32, dtype=np.uint64)
    values = random.integers(2**32, size=16, dtype=np.uint32) * (random.random(16) < 0.7)
    index = random.integers(32, size=16, dtype=np.uint32)
    out = np.zeros((9, 16), np.uint32)
    operate(tables, items, values, index, out)
    by_nibble = [tables[16 * n + (values >> 4 * n & 15)] for n in range(8)]
    by_bit = [tables[n] * ((values & tables[32:48]) >> n & 1) for n in range(32)]
    expected = [
        tables[index & 15],
        index,
        tables[index],
        tables[index] & 255,
        np.bitwise_or.reduce(by_nibble),
        items[index] & 0xFFFFFFFF,
        items[index] >> 32,
        np.bitwise_or.reduce(by_bit) | 0xFFFF0000,
    ]
    assert out[:8].tolist() == [row.tolist() for row in expected]
    assert out[8, : np.count_nonzero(values)].tolist() == index[values != 0].tolist()
