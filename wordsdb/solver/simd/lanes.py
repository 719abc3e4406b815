"""Sixteen uint32 values in vector registers, as a type that kernels compute with.

`&`, `|`, `^`, `+`, `-`, `<<` and `>>` work lane by lane. A mask has a bit for each lane.
"""

import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsdb.solver.jit import inlined
from wordsdb.solver.simd import avx2, avx512
from wordsdb.solver.simd.vector_ir import (
    VECTOR,
    WIDTH,
    Typed,
    cpu_features,
    emit,
    flags,
    load_at,
    splat,
    store_at,
)

_ZEROS = VECTOR(None)
_FEATURES = cpu_features()
_INSTRUCTIONS = avx512 if {"+avx512f", "+avx512bw"} <= _FEATURES else avx2
AVAILABLE = "+avx2" in _FEATURES  # whether the processor that Numba compiles for can use lanes


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


def _checked(access: Typed) -> Typed:
    """Extends Numba's bounds checks, if they are on, to sixteen items of an array."""
    signature, generate = access

    def checked(context: Any, builder: Any, _: Any, args: Any) -> Any:
        if context.enable_boundscheck:
            size = context.make_array(signature.args[0])(context, builder, args[0]).nitems
            for index in (args[1], builder.add(args[1], size.type(WIDTH - 1))):
                cgutils.do_boundscheck(context, builder, index, size)
        return generate(context, builder, signature, args)

    return signature, checked


@intrinsic
def load(_: Any, array: Any, start: Any) -> Typed:
    return _checked(emit(LANES(array, types.uint64), load_at))


@inlined
def load_pair(array: Any, start: Any) -> Any:
    return load(array, start), load(array, types.uint64(start) + types.uint64(WIDTH))


@intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Typed:
    return _checked(emit(types.none(array, types.uint64, LANES), store_at))


@intrinsic
def compress_store(_: Any, array: Any, start: Any, lanes: Any, mask: Any) -> Typed:
    """Stores the selected lanes side by side. The rest of sixteen places may be overwritten."""
    signature = types.none(array, types.uint64, LANES, types.uint64)
    return _checked(emit(signature, _INSTRUCTIONS.compress_store))


@intrinsic
def broadcast(_: Any, number: Any) -> Typed:
    """The low 32 bits of `number` in every lane."""
    return emit(LANES(types.uint64), splat)


@intrinsic
def nonzero(_: Any, lanes: Any) -> Typed:
    """The mask of lanes that are not zero."""
    return emit(types.uint64(LANES), _INSTRUCTIONS.nonzero)


@intrinsic
def masked(_: Any, lanes: Any, mask: Any) -> Typed:
    """Zero in the lanes that are not selected."""
    return emit(
        LANES(LANES, types.uint64),
        lambda builder, value, chosen: builder.select(flags(builder, chosen), value, _ZEROS),
    )


@intrinsic
def where(_: Any, condition: Any, lanes: Any) -> Typed:
    """Zero in the lanes where `condition` is zero."""

    def build(builder: Any, test: Any, value: Any) -> Any:
        return builder.select(builder.icmp_unsigned("!=", test, _ZEROS), value, _ZEROS)

    return emit(LANES(LANES, LANES), build)


@intrinsic
def bit_positions(_: Any, lanes: Any) -> Typed:
    """The position of each lane's only set bit. A zero gives an index that is safe to look up."""
    return emit(LANES(LANES), _INSTRUCTIONS.bit_positions)


@intrinsic
def look_up(_: Any, table: Any, index: Any) -> Typed:
    """The entries that the lanes pick from a table of 32, given as two halves."""
    return emit(LANES(types.UniTuple(LANES, 2), LANES), _INSTRUCTIONS.look_up)


@intrinsic
def look_up_bytes(_: Any, table: Any, index: Any) -> Typed:
    """A faster `look_up`, for entries below 256."""
    return emit(LANES(types.UniTuple(LANES, 2), LANES), _INSTRUCTIONS.look_up_bytes)


@intrinsic
def look_up_16(_: Any, table: Any, index: Any) -> Typed:
    """The entries that the lanes' low four bits pick from a table of sixteen."""
    return emit(LANES(LANES, LANES), avx2.look_up_16)


@intrinsic
def look_up_nibbles(_: Any, tables: Any, lanes: Any) -> Typed:
    """The union of the entries that a lane's eight nibbles pick, each from its own table."""
    return emit(LANES(types.UniTuple(LANES, 8), LANES), _INSTRUCTIONS.look_up_nibbles)


@intrinsic
def short_nibble_tables(_: Any, sets: Any) -> Typed:
    """Tables for `look_up_short_nibbles`, from 32 sets of 16 bits, given as two halves."""
    return emit(types.UniTuple(LANES, 4)(types.UniTuple(LANES, 2)), avx2.short_nibble_tables)


@intrinsic
def look_up_short_nibbles(_: Any, tables: Any, lanes: Any) -> Typed:
    """The union of the sets that a lane's bits stand for, under a high half of all ones."""
    return emit(LANES(types.UniTuple(LANES, 4), LANES), avx2.look_up_short_nibbles)


@intrinsic
def gather_halves(_: Any, array: Any, index: Any) -> Typed:
    """The low and the high halves of the uint64 items that the lanes pick."""
    return emit(types.UniTuple(LANES, 2)(array, LANES), _INSTRUCTIONS.gather_halves)


def _lane_by_lane(symbol: Callable[..., Any], instruction: str) -> None:
    @type_callable(symbol)
    def on_lanes(context: Any) -> Any:
        return lambda left, right: LANES if left == right == LANES else None

    @lower_builtin(symbol, _LanesType, _LanesType)
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args)


for _name in ("and_", "or_", "xor", "add", "sub"):
    _lane_by_lane(getattr(operator, _name), _name)
_lane_by_lane(operator.lshift, "shl")
_lane_by_lane(operator.rshift, "lshr")
