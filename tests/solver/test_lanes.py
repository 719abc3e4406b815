"""The lane operations against NumPy, on every bit and table entry."""

from functools import reduce
from operator import or_
from random import Random

import numpy as np
import pytest

from wordsdb.solver.jit import kernel
from wordsdb.solver.simd import lanes, sets
from wordsdb.solver.simd.lanes import load, store

pytestmark = pytest.mark.skipif(not lanes.AVAILABLE, reason="needs AVX2 or AVX-512")


@kernel
def operate(tables, items, values, index, out):
    value, at = load(values, 0), load(index, 0)
    t0, t1, t2 = load(tables, 0), load(tables, 16), load(tables, 32)
    low, high = lanes.gather_halves(items, at)
    store(out[0], 0, lanes.look_up_16(t0, at))
    store(out[1], 0, lanes.bit_positions(lanes.broadcast(1) << at))
    store(out[2], 0, low)
    store(out[3], 0, high)
    short = lanes.broadcast(0xFFFF)
    short_tables = lanes.short_nibble_tables((t0 & short, t1 & short))
    store(out[4], 0, lanes.look_up_short_nibbles(short_tables, value & t2))
    lanes.compress_store(out[5], 0, at, lanes.nonzero(value))


@kernel
def operate_on_sets(items, symbols, values, index, out, width):
    value, at = load(values, 0), load(index, 0)
    picked = sets.look_up(sets.table(items, width), at)
    rest = sets.without_lowest(picked)
    sets.store(out, 0, picked)
    sets.store(out, 16, rest)
    sets.store(out, 32, sets.union(sets.union_tables(items, width), value))
    store(out, 48, sets.bit_positions(picked ^ rest))
    store(out, 64, sets.look_up_bytes(sets.table(symbols, width), at))
    sets.compress_store(out, 80, sets.load(out, 0, width), sets.nonempty(rest))


@pytest.mark.parametrize("seed", range(20))
def test_operations_agree_with_numpy(seed):
    random = np.random.default_rng(seed)
    # Sparse entries, or a union would have every bit.
    tables = np.bitwise_and.reduce(random.integers(2**32, size=(3, 48), dtype=np.uint32))
    items = random.integers(2**64, size=32, dtype=np.uint64)
    values = random.integers(2**32, size=16, dtype=np.uint32) * (random.random(16) < 0.7)
    index = random.integers(32, size=16, dtype=np.uint32)
    out = np.zeros((6, 16), np.uint32)
    operate(tables, items, values, index, out)
    by_bit = [tables[n] * ((values & tables[32:48]) >> n & 1) for n in range(32)]
    expected = [
        tables[index & 15],
        index,
        items[index] & 0xFFFFFFFF,
        items[index] >> 32,
        np.bitwise_or.reduce(by_bit) | 0xFFFF0000,
    ]
    assert out[:5].tolist() == [row.tolist() for row in expected]
    assert out[5, : np.count_nonzero(values)].tolist() == index[values != 0].tolist()


@pytest.mark.parametrize("bits", [32, 64])
@pytest.mark.parametrize("seed", range(10))
def test_operations_on_sets_agree_with_python(seed, bits):
    random = Random(seed)
    items = [sum(1 << n for n in random.sample(range(bits), 1 + i % 3)) for i in range(64)]
    symbols, index = random.sample(range(256), 64), random.choices(range(bits), k=16)
    values, out = [random.getrandbits(32) for _ in index], np.zeros(sets.HIGH + 96, np.uint32)
    inputs = *np.array([items, symbols], np.uint64), *np.array([values, index], np.uint32)
    operate_on_sets(*inputs, out, np.dtype(f"uint{bits}").type(0))
    found = (out[:96] | out[sets.HIGH :].astype(np.uint64) << 32).reshape(6, 16).tolist()
    picked = [items[at] for at in index]
    assert found[:5] == [
        picked,
        [item & item - 1 for item in picked],
        [reduce(or_, (items[n] for n in range(32) if value >> n & 1)) for value in values],
        [(item & -item).bit_length() - 1 for item in picked],
        [symbols[at] for at in index],
    ]
    several = [item for item in picked if item.bit_count() > 1]
    assert found[5][: len(several)] == several
