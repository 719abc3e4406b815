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
    load_at,
    splat,
    store_at,
)

_FEATURES = cpu_features()
INSTRUCTIONS = avx512 if {"+avx512f", "+avx512bw"} <= _FEATURES else avx2
AVAILABLE = "+avx2" in _FEATURES  # whether the processor that Numba compiles for can use lanes


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


def checked(access: Typed, beyond: int = 0) -> Typed:
    """Extends Numba's bounds checks, if they are on, to sixteen items of an array, and to those
    that lie `beyond` items later."""
    signature, generate = access

    def check(context: Any, builder: Any, _: Any, args: Any) -> Any:
        if context.enable_boundscheck:
            size = context.make_array(signature.args[0])(context, builder, args[0]).nitems
            for index in (args[1], builder.add(args[1], size.type(beyond + WIDTH - 1))):
                cgutils.do_boundscheck(context, builder, index, size)
        return generate(context, builder, signature, args)

    return signature, check


@intrinsic
def load(_: Any, array: Any, start: Any) -> Typed:
    return checked(emit(LANES(array, types.uint64), load_at))


@inlined
def load_pair(array: Any, start: Any) -> Any:
    return load(array, start), load(array, types.uint64(start) + types.uint64(WIDTH))


@intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Typed:
    return checked(emit(types.none(array, types.uint64, LANES), store_at))


@intrinsic
def compress_store(_: Any, array: Any, start: Any, lanes: Any, mask: Any) -> Typed:
    """Stores the selected lanes side by side. The rest of sixteen places may be overwritten."""
    signature = types.none(array, types.uint64, LANES, types.uint64)
    return checked(emit(signature, INSTRUCTIONS.compress_store))


@intrinsic
def broadcast(_: Any, number: Any) -> Typed:
    """The low 32 bits of `number` in every lane."""
    return emit(LANES(types.uint64), splat)


@intrinsic
def nonzero(_: Any, lanes: Any) -> Typed:
    """The mask of lanes that are not zero."""
    return emit(types.uint64(LANES), INSTRUCTIONS.nonzero)


@intrinsic
def bit_positions(_: Any, lanes: Any) -> Typed:
    """The position of each lane's only set bit. A zero gives an index that is safe to look up."""
    return emit(LANES(LANES), INSTRUCTIONS.bit_positions)


@intrinsic
def look_up_16(_: Any, table: Any, index: Any) -> Typed:
    """The entries that the lanes' low four bits pick from a table of sixteen."""
    return emit(LANES(LANES, LANES), avx2.look_up_16)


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
    return emit(types.UniTuple(LANES, 2)(array, LANES), INSTRUCTIONS.gather_halves)


def lane_by_lane(kind: type, symbol: Callable[..., Any], instruction: str) -> None:
    @type_callable(symbol)
    def on_lanes(context: Any) -> Any:
        return lambda left, right: left if left == right and isinstance(left, kind) else None

    @lower_builtin(symbol, kind, kind)
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args)


for _name in ("and_", "or_", "xor", "add", "sub"):
    lane_by_lane(_LanesType, getattr(operator, _name), _name)
lane_by_lane(_LanesType, operator.lshift, "shl")
lane_by_lane(_LanesType, operator.rshift, "lshr")
