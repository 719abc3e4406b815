"""Pieces of LLVM code that the lane operations of every instruction set are built from."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba.core import cgutils

WIDTH = 16
I32, I64 = ir.IntType(32), ir.IntType(64)
VECTOR = ir.VectorType(I32, WIDTH)


def filled(kind: Any, number: int) -> Any:
    return kind([number] * kind.count)


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def store_at(builder: Any, data: Any, start: Any, value: Any) -> Any:
    place = builder.bitcast(builder.gep(data, [start]), value.type.as_pointer())
    builder.store(value, place, align=4)
    return value


def flags(builder: Any, selection: Any) -> Any:
    bits = builder.trunc(selection, ir.IntType(WIDTH))
    return builder.bitcast(bits, ir.VectorType(ir.IntType(1), WIDTH))


def nonzero_bits(builder: Any, value: Any) -> Any:
    """An integer with a bit for each lane that is not zero."""
    is_set = builder.icmp_unsigned("!=", value, value.type(None))
    return builder.zext(builder.bitcast(is_set, ir.IntType(value.type.count)), I64)


def shuffle(builder: Any, first: Any, second: Any, picks: Sequence[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(I32, len(picks))(list(picks)))


def halves(builder: Any, value: Any) -> list[Any]:
    return [shuffle(builder, value, value, range(n, n + WIDTH // 2)) for n in (0, WIDTH // 2)]
