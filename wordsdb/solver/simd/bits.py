"""Bit and vector instructions that Numba does not expose. LLVM lowers them on any processor."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.vector_ir import I32, I64, Typed, call, emit, flags, load_at


@intrinsic
def popcount(_: Any, bits: Any) -> Typed:
    """How many bits are set."""
    return emit(bits(bits), ir.IRBuilder.ctpop)


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Typed:
    """The position of the lowest set bit; undefined for zero."""
    return emit(bits(bits), lambda builder, value: builder.cttz(value, ir.IntType(1)(1)))


@intrinsic
def opaque(_: Any, number: Any) -> Typed:
    """The number itself, hidden from LLVM, which would turn arithmetic on it into a branch."""

    def build(builder: Any, value: Any) -> Any:
        return builder.asm(ir.FunctionType(I64, [I64]), "", "=r,0", [value], side_effect=False)

    return emit(types.int64(types.int64), build)


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Typed:
    """Asks the cache for an item. A wrong index does no harm."""

    def build(builder: Any, data: Any, at: Any) -> None:
        place = builder.bitcast(builder.gep(data, [at]), ir.IntType(8).as_pointer())
        hints = I32(0), I32(3), I32(1)  # to read, to keep in every cache, and as data
        call(builder, "llvm.prefetch.p0", ir.VoidType(), place, *hints)

    return emit(types.void(array, types.uint64), build)


@inlined
def prefetch_each(array: Any, indices: Any, start: Any, count: Any) -> None:
    for at in range(count):
        prefetch(array, indices[start + at])


@intrinsic
def sum_of_lanes(_: Any, lanes: Any, mask: Any) -> Typed:
    """The sum of the int32 `lanes` whose bit is set in `mask`, as many as its type has bits."""
    count = mask.bitwidth

    def build(builder: Any, data: Any, chosen: Any) -> Any:
        held = load_at(builder, data, I64(0), count)
        kept = builder.select(flags(builder, chosen, count), held, held.type(None))
        return call(builder, f"llvm.vector.reduce.add.v{count}i32", I32, kept)

    return emit(types.int32(lanes, mask), build)
