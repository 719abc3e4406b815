"""Instructions for the proof's kernels. A vector is 32 lanes of 16 bits, whose sums saturate."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import Typed, lowest_bit
from wordsdb.solver.simd.vector_ir import call, cpu_features, flags

LANES = 32
LANE_MAX = 0xFFFF

_LANE, _MASK, _INT = ir.IntType(16), ir.IntType(LANES), ir.IntType(64)
_VECTOR = ir.VectorType(_LANE, LANES)
_ZEROS = ir.Constant(_VECTOR, None)


@intrinsic
def raw(typing_context: Any, array: Any) -> Typed:
    """A pointer to the array's items, which spares the test for a negative index."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), generate


@intrinsic
def as_lanes(typing_context: Any, items: Any) -> Typed:
    """The same memory, as 16-bit items."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], _LANE.as_pointer())

    return types.CPointer(types.uint16)(items), generate


@intrinsic
def highest_bit(typing_context: Any, bits: Any) -> Typed:
    """The position of the highest set bit; undefined for zero."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.xor(builder.ctlz(args[0], ir.IntType(1)(1)), _INT(63))

    return types.int64(types.int64), generate


@intrinsic
def prefetch(typing_context: Any, items: Any, at: Any) -> Typed:
    """Starts loading an item that will be read soon."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        place = builder.bitcast(builder.gep(args[0], [args[1]]), cgutils.voidptr_t)
        for_reading, keep_near, is_data = map(ir.IntType(32), (0, 3, 1))
        call(builder, "llvm.prefetch.p0", ir.VoidType(), place, for_reading, keep_near, is_data)

    return types.void(items, types.int64), generate


@intrinsic
def clear_vector(typing_context: Any, items: Any, at: Any) -> Typed:
    """Writes 64 zero bytes."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(_ZEROS, _vector_at(builder, *args), align=2)

    return types.void(items, types.int64), generate


@intrinsic
def copy_vector(typing_context: Any, lanes: Any, source: Any, target: Any) -> Typed:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        held = _load(builder, args[0], args[1])
        builder.store(held, _vector_at(builder, args[0], args[2]), align=2)

    return types.void(lanes, types.int64, types.int64), generate


@intrinsic
def largest_lane(typing_context: Any, lanes: Any, at: Any, mask: Any) -> Typed:
    """The largest of the lanes that have a bit in `mask`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        held = builder.select(flags(builder, args[2], LANES), _load(builder, *args[:2]), _ZEROS)
        return builder.zext(call(builder, "llvm.vector.reduce.umax.v32i16", _LANE, held), _INT)

    return types.int64(lanes, types.int64, types.int64), generate


@intrinsic
def lanes_reaching(typing_context: Any, lanes: Any, at: Any, least: Any) -> Typed:
    """A bit for each lane that holds `least` or more."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_ZEROS, builder.trunc(args[2], _LANE), _MASK(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(_MASK, LANES)(None))
        reached = builder.icmp_unsigned(">=", _load(builder, *args[:2]), spread)
        return builder.zext(builder.bitcast(reached, _MASK), _INT)

    return types.int64(lanes, types.int64, types.int64), generate


@intrinsic
def _add_at_once(
    typing_context: Any, sums: Any, at: Any, values: Any, first: Any, mask: Any
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        packed, chosen = builder.gep(args[2], [args[3]]), flags(builder, args[4], LANES)
        spread = call(builder, "llvm.masked.expandload.v32i16", _VECTOR, packed, chosen, _ZEROS)
        total = call(builder, "llvm.uadd.sat.v32i16", _VECTOR, _load(builder, *args[:2]), spread)
        builder.store(total, _vector_at(builder, *args[:2]), align=2)

    return types.void(sums, types.int64, values, types.int64, types.int64), generate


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
