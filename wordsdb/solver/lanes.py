"""Sixteen uint32 values in one AVX-512 register, as a type that kernels compute with.

`&`, `|`, `^`, `+`, `-` and `>>` work lane by lane. A selection of lanes is a 16-bit mask.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils, codegen
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsdb.solver.bits import Typed

WIDTH = 16
_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I32, WIDTH)
_FLAGS = ir.VectorType(ir.IntType(1), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


def available() -> bool:
    """Whether Numba is compiling for a processor with the instructions used here."""
    features = config.CPU_FEATURES
    if features is None:
        features = codegen.get_host_cpu_features()
    return {"+avx512f", "+avx512vpopcntdq"} <= set(features.split(","))


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = LanesType()


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _emit(signature: Any, build: Callable[..., Any]) -> Typed:
    """An intrinsic made by `build(builder, *arguments)`, which gets arrays as data pointers."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, args, strict=True)
        ]
        return build(builder, *values)

    return signature, generate


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def _place(builder: Any, data: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _shuffle(builder: Any, first: Any, second: Any, picks: range) -> Any:
    order = ir.Constant(ir.VectorType(_I32, len(picks)), list(picks))
    return builder.shuffle_vector(first, second, order)


def _flags(builder: Any, selection: Any) -> Any:
    return builder.bitcast(builder.trunc(selection, ir.IntType(WIDTH)), _FLAGS)


@intrinsic
def load(_: Any, array: Any, start: Any) -> Typed:
    return _emit(
        LANES(array, types.uint64),
        lambda builder, data, at: builder.load(_place(builder, data, at), align=4, typ=_VECTOR),
    )


@intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Typed:
    def build(builder: Any, data: Any, at: Any, value: Any) -> Any:
        builder.store(value, _place(builder, data, at), align=4)
        return value

    return _emit(LANES(array, types.uint64, LANES), build)


@intrinsic
def repeated(_: Any, number: Any) -> Typed:
    """The low 32 bits of `number` in every lane."""

    def build(builder: Any, value: Any) -> Any:
        first = builder.insert_element(_ZEROS, builder.trunc(value, _I32), _I32(0))
        return builder.shuffle_vector(first, _ZEROS, _ZEROS)

    return _emit(LANES(types.uint64), build)


@intrinsic
def nonzero(_: Any, lanes: Any) -> Typed:
    """The selection of lanes that are not zero."""

    def build(builder: Any, value: Any) -> Any:
        flags = builder.icmp_unsigned("!=", value, _ZEROS)
        return builder.zext(builder.bitcast(flags, ir.IntType(WIDTH)), _I64)

    return _emit(types.uint64(LANES), build)


@intrinsic
def only(_: Any, lanes: Any, selection: Any) -> Typed:
    """Zero in the lanes that are not selected."""
    return _emit(
        LANES(LANES, types.uint64),
        lambda builder, value, chosen: builder.select(_flags(builder, chosen), value, _ZEROS),
    )


@intrinsic
def packed(_: Any, lanes: Any, selection: Any) -> Typed:
    """The selected lanes, moved to the front."""

    def build(builder: Any, value: Any, chosen: Any) -> Any:
        name = "llvm.x86.avx512.mask.compress.v16i32"
        return _call(builder, name, _VECTOR, value, value, _flags(builder, chosen))

    return _emit(LANES(LANES, types.uint64), build)


@intrinsic
def popcounts(_: Any, lanes: Any) -> Typed:
    return _emit(
        LANES(LANES), lambda builder, value: _call(builder, "llvm.ctpop.v16i32", _VECTOR, value)
    )


@intrinsic
def look_up_16(_: Any, table: Any, index: Any) -> Typed:
    """The entries of `table` that the low four bits of each lane pick."""
    name = "llvm.x86.avx512.permvar.si.512"
    return _emit(LANES(LANES, LANES), lambda builder, *args: _call(builder, name, _VECTOR, *args))


@intrinsic
def look_up_32(_: Any, low: Any, high: Any, index: Any) -> Typed:
    """The entries of a table in two halves that the low five bits of each lane pick."""

    def build(builder: Any, first: Any, second: Any, picks: Any) -> Any:
        return _call(builder, "llvm.x86.avx512.vpermi2var.d.512", _VECTOR, first, picks, second)

    return _emit(LANES(LANES, LANES, LANES), build)


@intrinsic
def gather_halves(_: Any, array: Any, index: Any) -> Typed:
    """The low and the high halves of the uint64 items that the lanes pick."""
    eight, pair = ir.VectorType(_I64, WIDTH // 2), types.UniTuple(LANES, 2)
    every = ir.Constant(ir.VectorType(ir.IntType(1), WIDTH // 2), [1] * (WIDTH // 2))

    def build(builder: Any, data: Any, picks: Any) -> Any:
        base = builder.bitcast(data, ir.IntType(8).as_pointer())
        items = []
        for part in (range(WIDTH // 2), range(WIDTH // 2, WIDTH)):
            args = ir.Constant(eight, None), base, _shuffle(builder, picks, picks, part), every
            fetched = _call(builder, "llvm.x86.avx512.mask.gather.dpq.512", eight, *args, _I32(8))
            items.append(builder.bitcast(fetched, _VECTOR))
        halves = [_shuffle(builder, items[0], items[1], range(n, 2 * WIDTH, 2)) for n in (0, 1)]
        return cgutils.pack_array(builder, halves)

    return _emit(pair(array, LANES), build)


def _lane_by_lane(symbol: Callable[..., Any], instruction: str) -> None:
    @type_callable(symbol)
    def on_lanes(context: Any) -> Any:
        return lambda left, right: LANES if left == right == LANES else None

    @lower_builtin(symbol, LanesType, LanesType)
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args)


_lane_by_lane(operator.and_, "and_")
_lane_by_lane(operator.or_, "or_")
_lane_by_lane(operator.xor, "xor")
_lane_by_lane(operator.add, "add")
_lane_by_lane(operator.sub, "sub")
_lane_by_lane(operator.rshift, "lshr")
