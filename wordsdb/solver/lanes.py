"""Sixteen uint32 values in vector registers, as a type that kernels compute with.

`&`, `|`, `^`, `+`, `-` and `>>` work lane by lane. A selection of lanes is a 16-bit mask.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsdb.solver.bits import Typed
from wordsdb.solver.shuffles import (
    I32,
    I64,
    INSTRUCTIONS,
    VECTOR,
    WIDTH,
    call,
    flags,
    shuffle,
    store_at,
)

_ZEROS = ir.Constant(VECTOR, None)


def available() -> bool:
    return INSTRUCTIONS is not None


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = LanesType()


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


def _emit(signature: Any, build: Callable[..., Any]) -> Typed:
    """An intrinsic made by `build(builder, *arguments)`, which gets arrays as data pointers."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, args, strict=True)
        ]
        return build(builder, *values) or context.get_dummy_value()

    return signature, generate


@intrinsic
def load(_: Any, array: Any, start: Any) -> Typed:
    def build(builder: Any, data: Any, at: Any) -> Any:
        place = builder.bitcast(builder.gep(data, [at]), VECTOR.as_pointer())
        return builder.load(place, align=4, typ=VECTOR)

    return _emit(LANES(array, types.uint64), build)


@intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Typed:
    return _emit(LANES(array, types.uint64, LANES), store_at)


@intrinsic
def store_selected(_: Any, array: Any, start: Any, lanes: Any, selection: Any) -> Typed:
    """Stores the selected lanes side by side. The rest of sixteen places may be overwritten."""
    return _emit(types.none(array, types.uint64, LANES, types.uint64), INSTRUCTIONS.store_selected)


@intrinsic
def repeated(_: Any, number: Any) -> Typed:
    """The low 32 bits of `number` in every lane."""

    def build(builder: Any, value: Any) -> Any:
        first = builder.insert_element(_ZEROS, builder.trunc(value, I32), I32(0))
        return builder.shuffle_vector(first, _ZEROS, _ZEROS)

    return _emit(LANES(types.uint64), build)


@intrinsic
def nonzero(_: Any, lanes: Any) -> Typed:
    """The selection of lanes that are not zero."""

    def build(builder: Any, value: Any) -> Any:
        set_lanes = builder.icmp_unsigned("!=", value, _ZEROS)
        return builder.zext(builder.bitcast(set_lanes, ir.IntType(WIDTH)), I64)

    return _emit(types.uint64(LANES), build)


@intrinsic
def only(_: Any, lanes: Any, selection: Any) -> Typed:
    """Zero in the lanes that are not selected."""
    return _emit(
        LANES(LANES, types.uint64),
        lambda builder, value, chosen: builder.select(flags(builder, chosen), value, _ZEROS),
    )


@intrinsic
def popcounts(_: Any, lanes: Any) -> Typed:
    return _emit(
        LANES(LANES), lambda builder, value: call(builder, "llvm.ctpop.v16i32", VECTOR, value)
    )


@intrinsic
def look_up_16(_: Any, table: Any, index: Any) -> Typed:
    """The entries of `table` that the low four bits of each lane pick."""
    return _emit(LANES(LANES, LANES), _look_up)


@intrinsic
def look_up_32(_: Any, low: Any, high: Any, index: Any) -> Typed:
    """The entries of a table in two halves that the low five bits of each lane pick."""
    return _emit(LANES(LANES, LANES, LANES), _look_up)


def _look_up(builder: Any, *tables_and_index: Any) -> Any:
    *tables, index = tables_and_index
    return INSTRUCTIONS.look_up(builder, tables, index)


@intrinsic
def gather_halves(_: Any, array: Any, index: Any) -> Typed:
    """The low and the high halves of the uint64 items that the lanes pick."""

    def build(builder: Any, data: Any, picks: Any) -> Any:
        first, second = (
            builder.bitcast(v, VECTOR) for v in INSTRUCTIONS.gather(builder, data, picks)
        )
        halves = [shuffle(builder, first, second, range(n, 2 * WIDTH, 2)) for n in (0, 1)]
        return cgutils.pack_array(builder, halves)

    return _emit(types.UniTuple(LANES, 2)(array, LANES), build)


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
