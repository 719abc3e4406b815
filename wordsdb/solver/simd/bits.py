"""Bit and vector instructions that Numba does not expose. LLVM lowers them on any processor."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.vector_ir import I32, call, flags, nonzero_bits

Typed = tuple[Any, Any]


@intrinsic
def popcount(typing_context: Any, bits: Any) -> Typed:
    """How many bits are set."""
    return bits(bits), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def lowest_bit(typing_context: Any, bits: Any) -> Typed:
    """The position of the lowest set bit; undefined for zero."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.Constant(ir.IntType(1), 1))

    return bits(bits), generate


@intrinsic
def opaque(typing_context: Any, number: Any) -> Typed:
    """The number itself, hidden from LLVM, which would turn arithmetic on it into a branch."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(args[0].type, [args[0].type])
        return builder.asm(kind, "", "=r,0", args, side_effect=False)

    return number(number), generate


@intrinsic
def _prefetch(typing_context: Any, array: Any, index: Any) -> Typed:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(array)(context, builder, args[0]).data
        place = builder.bitcast(builder.gep(data, [args[1]]), ir.IntType(8).as_pointer())
        to_read, to_keep, as_data = I32(0), I32(3), I32(1)
        call(builder, "llvm.prefetch.p0", ir.VoidType(), place, to_read, to_keep, as_data)

    return types.void(array, types.uint64), generate


@inlined
def prefetch_each(array: Any, indices: Any, start: Any, count: Any) -> None:
    """Asks the cache for the items that a run of `indices` picks. A wrong index does no harm."""
    for at in range(count):
        _prefetch(array, indices[start + at])


@intrinsic
def lanes_sharing(typing_context: Any, lanes: Any, bits: Any, width: Any) -> Typed:
    """A bit for each of the uint32 `lanes` that shares a bit with the low half of `bits`.

    As many lanes are tested, in one vector operation, as the array `width` has bits per item.
    """
    count = width.dtype.bitwidth

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lane = ir.IntType(32)
        vector = ir.VectorType(lane, count)
        held = _load_vector(context, builder, lanes, args[0], count)
        zeros = ir.Constant(vector, None)
        first = builder.insert_element(zeros, builder.trunc(args[1], lane), ir.Constant(lane, 0))
        shared = builder.and_(held, builder.shuffle_vector(first, zeros, zeros))
        return nonzero_bits(builder, shared)

    return types.uint64(lanes, types.uint64, width), generate


@intrinsic
def sum_of_lanes(typing_context: Any, lanes: Any, chosen: Any, width: Any) -> Typed:
    """The sum of the int32 `lanes` whose bit is set in `chosen`; `width` as above."""
    count = width.dtype.bitwidth

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        held = _load_vector(context, builder, lanes, args[0], count)
        kept = builder.select(flags(builder, args[1], count), held, ir.Constant(held.type, None))
        return call(builder, f"llvm.vector.reduce.add.v{count}i32", I32, kept)

    return types.int32(lanes, types.uint64, width), generate


def _load_vector(context: Any, builder: Any, kind: Any, array: Any, count: int) -> Any:
    vector = ir.VectorType(ir.IntType(32), count)
    data = context.make_array(kind)(context, builder, array).data
    return builder.load(builder.bitcast(data, vector.as_pointer()), align=4, typ=vector)
