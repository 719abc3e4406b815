"""The operations of `lanes.py` that need AVX-512's own instructions."""

from functools import reduce
from typing import Any

from llvmlite import ir

from wordsdb.solver.simd.vector_ir import (
    I32,
    I64,
    VECTOR,
    WIDTH,
    call,
    filled,
    flags,
    halves,
    nonzero_bits,
    shuffle,
    store_at,
)

_ITEMS = ir.VectorType(I64, WIDTH // 2)

nonzero = nonzero_bits


def compress_store(builder: Any, data: Any, start: Any, value: Any, mask: Any) -> None:
    # Compressing straight into memory is very slow on some processors.
    name = "llvm.x86.avx512.mask.compress.v16i32"
    packed = call(builder, name, VECTOR, value, value, flags(builder, mask))
    store_at(builder, data, start, packed)


def bit_positions(builder: Any, bits: Any) -> Any:
    return call(builder, "llvm.ctpop.v16i32", VECTOR, builder.sub(bits, filled(VECTOR, 1)))


def look_up(builder: Any, tables: list[Any], index: Any) -> Any:
    name = "llvm.x86.avx512.vpermi2var.d.512"
    pairs = zip(tables[::2], tables[1::2], strict=True)
    found = [call(builder, name, VECTOR, low, index, high) for low, high in pairs]
    is_high = builder.icmp_unsigned(">", index, filled(VECTOR, 31))
    return builder.select(is_high, found[-1], found[0])


look_up_bytes = look_up


def look_up_nibbles(builder: Any, tables: list[Any], value: Any) -> Any:
    nibbles = [builder.lshr(value, filled(VECTOR, shift)) for shift in range(0, 32, 4)]
    name = "llvm.x86.avx512.permvar.si.512"
    found = [call(builder, name, VECTOR, *pair) for pair in zip(tables, nibbles, strict=True)]
    return reduce(builder.or_, found)


def gather_halves(builder: Any, data: Any, index: Any) -> list[Any]:
    name = "llvm.x86.avx512.mask.gather.dpq.512"
    start = _ITEMS(None), builder.bitcast(data, ir.IntType(8).as_pointer())
    every = filled(ir.VectorType(ir.IntType(1), _ITEMS.count), 1)
    first, second = (
        builder.bitcast(call(builder, name, _ITEMS, *start, picks, every, I32(8)), VECTOR)
        for picks in halves(builder, index)
    )
    return [shuffle(builder, first, second, range(n, 2 * WIDTH, 2)) for n in (0, 1)]
