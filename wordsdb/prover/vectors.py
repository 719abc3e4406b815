"""Instructions for the proof's kernels. A vector is 32 lanes of 16 bits, whose sums saturate."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit
from wordsdb.solver.simd.vector_ir import (
    I32,
    I64,
    Typed,
    call,
    cpu_features,
    emit,
    flags,
    load_at,
    nonzero_bits,
    splat,
)

LANES = 32
LANE_MAX = 0xFFFF
ITEMS_TESTED = 64

_LANE = ir.IntType(16)
_VECTOR = ir.VectorType(_LANE, LANES)
_ZEROS = ir.Constant(_VECTOR, None)


@intrinsic
def raw(_: Any, array: Any) -> Typed:
    """A pointer to the array's items, which spares the test for a negative index."""
    return emit(types.CPointer(array.dtype)(array), lambda builder, data: data)


@intrinsic
def as_lanes(_: Any, items: Any) -> Typed:
    """The same memory, as 16-bit items."""
    signature = types.CPointer(types.uint16)(items)
    return emit(signature, lambda builder, data: builder.bitcast(data, _LANE.as_pointer()))


@intrinsic
def highest_bit(_: Any, bits: Any) -> Typed:
    """The position of the highest set bit; undefined for zero."""

    def build(builder: Any, bits: Any) -> Any:
        return builder.xor(builder.ctlz(bits, ir.IntType(1)(1)), I64(63))

    return emit(types.int64(types.int64), build)


@intrinsic
def clear_vector(_: Any, items: Any, at: Any) -> Typed:
    """Writes 64 zero bytes."""
    return emit(types.void(items, types.int64), _store)


@intrinsic
def copy_vector(_: Any, lanes: Any, source: Any, target: Any) -> Typed:
    def build(builder: Any, lanes: Any, source: Any, target: Any) -> None:
        _store(builder, lanes, target, _load(builder, lanes, source))

    return emit(types.void(lanes, types.int64, types.int64), build)


@intrinsic
def largest_lane(_: Any, lanes: Any, at: Any, mask: Any) -> Typed:
    """The largest of the lanes that have a bit in `mask`."""

    def build(builder: Any, lanes: Any, at: Any, mask: Any) -> Any:
        held = builder.select(flags(builder, mask, LANES), _load(builder, lanes, at), _ZEROS)
        return builder.zext(call(builder, "llvm.vector.reduce.umax.v32i16", _LANE, held), I64)

    return emit(types.int64(lanes, types.int64, types.int64), build)


@intrinsic
def lanes_reaching(_: Any, lanes: Any, at: Any, least: Any) -> Typed:
    """A bit for each lane that holds `least` or more."""

    def build(builder: Any, lanes: Any, at: Any, least: Any) -> Any:
        first = builder.insert_element(_ZEROS, builder.trunc(least, _LANE), I32(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(I32, LANES)(None))
        reached = builder.icmp_unsigned(">=", _load(builder, lanes, at), spread)
        return builder.zext(builder.bitcast(reached, ir.IntType(LANES)), I64)

    return emit(types.int64(lanes, types.int64, types.int64), build)


@intrinsic
def items_with_bit(_: Any, items: Any, at: Any, bit: Any) -> Typed:
    """A bit for each of `ITEMS_TESTED` 32-bit items that has this bit set."""

    def build(builder: Any, items: Any, at: Any, bit: Any) -> Any:
        wanted = splat(builder, builder.shl(I64(1), bit), ITEMS_TESTED)
        return nonzero_bits(
            builder, builder.and_(load_at(builder, items, at, ITEMS_TESTED), wanted)
        )

    return emit(types.int64(items, types.int64, types.int64), build)


@intrinsic
def _add_at_once(_: Any, sums: Any, at: Any, values: Any, first: Any, mask: Any) -> Typed:
    def build(builder: Any, sums: Any, at: Any, values: Any, first: Any, mask: Any) -> None:
        packed, chosen = builder.gep(values, [first]), flags(builder, mask, LANES)
        spread = call(builder, "llvm.masked.expandload.v32i16", _VECTOR, packed, chosen, _ZEROS)
        total = call(builder, "llvm.uadd.sat.v32i16", _VECTOR, _load(builder, sums, at), spread)
        _store(builder, sums, at, total)

    return emit(types.void(sums, types.int64, values, types.int64, types.int64), build)


@inlined
def _add_one_by_one(sums: Any, at: int, values: Any, first: int, mask: int) -> None:
    while mask:
        lane = at + lowest_bit(mask)
        sums[lane] = min(sums[lane] + values[first], LANE_MAX)
        first += 1
        mask &= mask - 1


# Adds consecutive values, from `first` on, to the lanes that have a bit in `mask`.
add_packed = _add_at_once if "+avx512vbmi2" in cpu_features() else _add_one_by_one


def _vector_at(builder: Any, items: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(items, [at]), _VECTOR.as_pointer())


def _load(builder: Any, items: Any, at: Any) -> Any:
    return builder.load(_vector_at(builder, items, at), align=2, typ=_VECTOR)


def _store(builder: Any, items: Any, at: Any, vector: Any = _ZEROS) -> None:
    builder.store(vector, _vector_at(builder, items, at), align=2)
