"""Sixteen uint32 values in vector registers, as a type that kernels compute with.

`&`, `|`, `^`, `+`, `-`, `<<` and `>>` work lane by lane. A selection of lanes is a 16-bit mask.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsdb.solver.simd import avx2, avx512
from wordsdb.solver.simd.bits import Typed
from wordsdb.solver.simd.vector_ir import I32, VECTOR, cpu_features, flags, store_at

_ZEROS = ir.Constant(VECTOR, None)


def _instruction_set() -> Any:
    features = cpu_features()
    if {"+avx512f", "+avx512bw"} <= features:
        return avx512
    return avx2 if "+avx2" in features else None


# What Numba is compiling for, or None if it has neither.
INSTRUCTIONS = _instruction_set()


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
    return _emit(types.uint64(LANES), INSTRUCTIONS.nonzero)


@intrinsic
def only(_: Any, lanes: Any, selection: Any) -> Typed:
    """Zero in the lanes that are not selected."""
    return _emit(
        LANES(LANES, types.uint64),
        lambda builder, value, chosen: builder.select(flags(builder, chosen), value, _ZEROS),
    )


@intrinsic
def where(_: Any, condition: Any, lanes: Any) -> Typed:
    """Zero in the lanes where `condition` is zero."""

    def build(builder: Any, test: Any, value: Any) -> Any:
        return builder.select(builder.icmp_unsigned("!=", test, _ZEROS), value, _ZEROS)

    return _emit(LANES(LANES, LANES), build)


@intrinsic
def bit_positions(_: Any, lanes: Any) -> Typed:
    """The position of each lane's only set bit. A zero gives an index that is safe to look up."""
    return _emit(LANES(LANES), INSTRUCTIONS.bit_positions)


@intrinsic
def look_up(_: Any, table: Any, index: Any) -> Typed:
    """The entries that the lanes pick from a table of 32, given as two halves."""
    return _emit(LANES(types.UniTuple(LANES, 2), LANES), INSTRUCTIONS.look_up)


@intrinsic
def look_up_bytes(_: Any, table: Any, index: Any) -> Typed:
    """A faster `look_up`, for entries below 256."""
    return _emit(LANES(types.UniTuple(LANES, 2), LANES), INSTRUCTIONS.look_up_bytes)


@intrinsic
def look_up_few(_: Any, table: Any, index: Any) -> Typed:
    """The entries that the lanes' low four bits pick from a table of sixteen."""
    return _emit(LANES(LANES, LANES), avx2.look_up_few)


@intrinsic
def look_up_nibbles(_: Any, tables: Any, lanes: Any) -> Typed:
    """The union of the entries that a lane's eight nibbles pick, each from its own table."""
    return _emit(LANES(types.UniTuple(LANES, 8), LANES), INSTRUCTIONS.look_up_nibbles)


@intrinsic
def short_nibble_tables(_: Any, sets: Any) -> Typed:
    """Tables for `look_up_short_nibbles`, from 32 sets of 16 bits, given as two halves."""
    return _emit(types.UniTuple(LANES, 4)(types.UniTuple(LANES, 2)), avx2.short_nibble_tables)


@intrinsic
def look_up_short_nibbles(_: Any, tables: Any, lanes: Any) -> Typed:
    """The union of the sets that a lane's bits stand for, under a high half of all ones."""
    return _emit(LANES(types.UniTuple(LANES, 4), LANES), avx2.look_up_short_nibbles)


@intrinsic
def gather_halves(_: Any, array: Any, index: Any) -> Typed:
    """The low and the high halves of the uint64 items that the lanes pick."""
    return _emit(types.UniTuple(LANES, 2)(array, LANES), INSTRUCTIONS.gather_halves)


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
_lane_by_lane(operator.lshift, "shl")
_lane_by_lane(operator.rshift, "lshr")
