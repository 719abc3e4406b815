"""Pieces of LLVM code that the vector operations of the solver and the prover are built from."""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils, codegen

WIDTH = 16
I32, I64 = ir.IntType(32), ir.IntType(64)
VECTOR = ir.VectorType(I32, WIDTH)
Typed = tuple[Any, Any]


def cpu_features() -> set[str]:
    """What Numba is compiling for, in LLVM's names: +avx2 and so on."""
    listed = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
    return set(listed.split(","))


def emit(signature: Any, build: Callable[..., Any]) -> Typed:
    """An intrinsic made by `build(builder, *arguments)`, to which an array is its data pointer
    and a tuple is a list."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        def plain(kind: Any, value: Any) -> Any:
            if isinstance(kind, types.Array):
                return context.make_array(kind)(context, builder, value).data
            is_tuple = isinstance(kind, types.UniTuple)
            return cgutils.unpack_tuple(builder, value) if is_tuple else value

        result = build(builder, *map(plain, signature.args, args)) or context.get_dummy_value()
        return cgutils.pack_array(builder, result) if isinstance(result, list) else result

    return signature, generate


def filled(kind: Any, number: int) -> Any:
    return kind([number] * kind.count)


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def splat(builder: Any, number: Any, count: int = WIDTH) -> Any:
    """The low 32 bits of `number` in each of `count` lanes."""
    zeros = ir.VectorType(I32, count)(None)
    first = builder.insert_element(zeros, builder.trunc(number, I32), I32(0))
    return builder.shuffle_vector(first, zeros, zeros)


def load_at(builder: Any, data: Any, start: Any, count: int = WIDTH) -> Any:
    kind = ir.VectorType(I32, count)
    return builder.load(builder.bitcast(builder.gep(data, [start]), kind.as_pointer()), align=4)


def store_at(builder: Any, data: Any, start: Any, value: Any) -> None:
    place = builder.bitcast(builder.gep(data, [start]), value.type.as_pointer())
    builder.store(value, place, align=4)


def flags(builder: Any, mask: Any, count: int = WIDTH) -> Any:
    bits = builder.trunc(mask, ir.IntType(count))
    return builder.bitcast(bits, ir.VectorType(ir.IntType(1), count))


def nonzero_bits(builder: Any, value: Any) -> Any:
    """An integer with a bit for each lane that is not zero."""
    is_set = builder.icmp_unsigned("!=", value, value.type(None))
    return builder.zext(builder.bitcast(is_set, ir.IntType(value.type.count)), I64)


def shuffle(builder: Any, first: Any, second: Any, picks: Sequence[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(I32, len(picks))(list(picks)))


def halves(builder: Any, value: Any) -> list[Any]:
    return [shuffle(builder, value, value, range(n, n + WIDTH // 2)) for n in (0, WIDTH // 2)]
