"""Instructions for the proof's kernels.

A vector is 32 lanes of 16 bits, whose sums saturate. A row is eight whole terms.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from wordsdb.solver.simd.vector_ir import I64, Typed, call, emit, shuffle, splat, store_at

LANES = 32
ROW_ITEMS = 8

_LANE = ir.IntType(16)
_WIDE = ir.VectorType(_LANE, LANES)
_NARROW = ir.VectorType(ir.IntType(8), LANES)
_ROW_BITS = ir.VectorType(I64, ROW_ITEMS)


class _VectorType(types.Type):
    """A value that kernels keep in vector registers."""


_VECTOR, _ROW = _VectorType("ProofVector"), _VectorType("ProofRow")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _WIDE if numba_type == _VECTOR else _ROW_BITS)


@intrinsic
def raw(_: Any, array: Any) -> Typed:
    """A pointer to the array's items, which spares the test for a negative index."""
    return emit(types.CPointer(array.dtype)(array), lambda builder, data: data)


@intrinsic
def highest_bit(_: Any, bits: Any) -> Typed:
    """The position of the highest set bit; undefined for zero."""

    def build(builder: Any, bits: Any) -> Any:
        return builder.xor(builder.ctlz(bits, ir.IntType(1)(1)), I64(63))

    return emit(types.int64(types.int64), build)


@intrinsic
def zeros_below(_: Any, bits: Any) -> Typed:
    """The position of the lowest set bit, or 64."""
    return emit(bits(bits), lambda builder, value: builder.cttz(value, ir.IntType(1)(0)))


@intrinsic
def float_bits(_: Any, number: Any) -> Typed:
    """The bits of the float nearest to an unsigned number."""

    def build(builder: Any, number: Any) -> Any:
        return builder.bitcast(builder.uitofp(number, ir.DoubleType()), I64)

    return emit(types.int64(types.uint64), build)


@intrinsic
def count_up(_: Any, items: Any, at: Any, first: Any) -> Typed:
    """Writes `LANES` 32-bit numbers, from `first` up."""

    def build(builder: Any, items: Any, at: Any, first: Any) -> None:
        firsts = splat(builder, first, LANES)
        store_at(builder, items, at, builder.add(firsts, firsts.type(list(range(LANES)))))

    return emit(types.void(items, types.int64, types.int64), build)


@intrinsic
def move(_: Any, items: Any, to: Any, start: Any, count: Any) -> Typed:
    """Copies 64-bit items within an array. The two ranges may overlap."""

    def build(builder: Any, items: Any, to: Any, start: Any, count: Any) -> None:
        cgutils.raw_memmove(
            builder, builder.gep(items, [to]), builder.gep(items, [start]), count, 8
        )

    return emit(types.void(items, types.int64, types.int64, types.int64), build)


@intrinsic
def vector_of(_: Any, value: Any) -> Typed:
    """`value` in every lane."""
    return emit(_VECTOR(types.int64), _in_all)


@intrinsic
def load(_: Any, vectors: Any, number: Any) -> Typed:
    def build(builder: Any, vectors: Any, number: Any) -> Any:
        return builder.load(_place(builder, vectors, number, _WIDE), align=2)

    return emit(_VECTOR(vectors, types.int64), build)


@intrinsic
def store(_: Any, vectors: Any, number: Any, vector: Any) -> Typed:
    def build(builder: Any, vectors: Any, number: Any, vector: Any) -> None:
        builder.store(vector, _place(builder, vectors, number, _WIDE), align=2)

    return emit(types.void(vectors, types.int64, vector), build)


@intrinsic
def load_bytes(_: Any, vectors: Any, number: Any, shift: Any) -> Typed:
    """A vector that has a byte for each lane, shifted left."""

    def build(builder: Any, vectors: Any, number: Any, shift: Any) -> Any:
        narrow = builder.load(_place(builder, vectors, number, _NARROW), align=1)
        return builder.shl(builder.zext(narrow, _WIDE), _in_all(builder, shift))

    return emit(_VECTOR(vectors, types.int64, types.int64), build)


@intrinsic
def store_bytes(_: Any, vectors: Any, number: Any, shift: Any, vector: Any) -> Typed:
    """Keeps a byte of each lane, shifted right."""

    def build(builder: Any, vectors: Any, number: Any, shift: Any, vector: Any) -> None:
        narrow = builder.trunc(builder.lshr(vector, _in_all(builder, shift)), _NARROW)
        builder.store(narrow, _place(builder, vectors, number, _NARROW), align=1)

    return emit(types.void(vectors, types.int64, types.int64, vector), build)


@intrinsic
def add(_: Any, first: Any, second: Any) -> Typed:
    return _lane_by_lane("uadd.sat")


@intrinsic
def larger(_: Any, first: Any, second: Any) -> Typed:
    return _lane_by_lane("umax")


@intrinsic
def largest_lane(_: Any, vector: Any) -> Typed:
    def build(builder: Any, vector: Any) -> Any:
        return builder.zext(
            call(builder, f"llvm.vector.reduce.umax.v{LANES}i16", _LANE, vector), I64
        )

    return emit(types.int64(vector), build)


@intrinsic
def reaches(_: Any, vector: Any, least: Any) -> Typed:
    """Whether some lane holds `least` or more."""

    def build(builder: Any, vector: Any, least: Any) -> Any:
        reached = builder.icmp_unsigned(">=", vector, _in_all(builder, least))
        return call(builder, f"llvm.vector.reduce.or.v{LANES}i1", ir.IntType(1), reached)

    return emit(types.boolean(vector, types.int64), build)


@intrinsic
def load_row(_: Any, items: Any, at: Any) -> Typed:
    def build(builder: Any, items: Any, at: Any) -> Any:
        return builder.load(_place(builder, builder.gep(items, [at]), I64(0), _ROW_BITS), align=8)

    return emit(_ROW(items, types.int64), build)


@intrinsic
def store_row(_: Any, items: Any, at: Any, row: Any) -> Typed:
    def build(builder: Any, items: Any, at: Any, row: Any) -> None:
        builder.store(row, _place(builder, builder.gep(items, [at]), I64(0), _ROW_BITS), align=8)

    return emit(types.void(items, types.int64, row), build)


@intrinsic
def add_bits(_: Any, row: Any, other: Any, mask: Any, shift: Any) -> Typed:
    """`row | (other & mask) << shift`, item by item."""

    def build(builder: Any, row: Any, other: Any, *numbers: Any) -> Any:
        firsts = (builder.insert_element(_ROW_BITS(None), number, I64(0)) for number in numbers)
        mask, shift = (shuffle(builder, first, first, [0] * ROW_ITEMS) for first in firsts)
        return builder.or_(row, builder.shl(builder.and_(other, mask), shift))

    return emit(_ROW(row, other, types.int64, types.int64), build)


def _lane_by_lane(instruction: str) -> Typed:
    def build(builder: Any, first: Any, second: Any) -> Any:
        return call(builder, f"llvm.{instruction}.v{LANES}i16", _WIDE, first, second)

    return emit(_VECTOR(_VECTOR, _VECTOR), build)


def _in_all(builder: Any, value: Any) -> Any:
    return builder.trunc(splat(builder, value, LANES), _WIDE)


def _place(builder: Any, vectors: Any, number: Any, kind: Any) -> Any:
    return builder.gep(builder.bitcast(vectors, kind.as_pointer()), [number])
