"""Sixteen sets of 32 or of 64 bits in vector registers, so that one kernel serves both sizes.

A `width` argument, `uint32(0)` or `uint64(0)`, picks the size by its type. Sets of 64 bits are two
vectors of lanes, the low words and the high; in an array the high words lie `HIGH` items later.
`&`, `|` and `^` work set by set.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from wordsdb.solver.simd.lanes import INSTRUCTIONS, LANES, checked, lane_by_lane
from wordsdb.solver.simd.vector_ir import (
    I32,
    I64,
    VECTOR,
    WIDTH,
    Typed,
    emit,
    filled,
    flags,
    load_at,
    shuffle,
    splat,
    store_at,
)

HIGH = (1 << 20) + 93 * WIDTH  # an odd number of cache lines, so the two share no cache set
_ZEROS = VECTOR(None)


class _SetsType(types.Type):
    def __init__(self, words: int) -> None:
        super().__init__(name=f"Sets{32 * words}")
        self.words = words


@register_model(_SetsType)
class _SetsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, ir.VectorType(I32, WIDTH * numba_type.words))


for _name in ("and_", "or_", "xor"):
    lane_by_lane(_SetsType, getattr(operator, _name), _name)


@intrinsic
def broadcast(_: Any, bits: Any, width: Any) -> Typed:
    """The same set in every lane."""
    kind = _of(width)

    def build(builder: Any, value: Any, _: Any) -> Any:
        words = (builder.lshr(value, I64(32 * word)) for word in range(kind.words))
        return _joined(builder, [splat(builder, word) for word in words])

    return emit(kind(types.uint64, width), build)


@intrinsic
def load(_: Any, array: Any, start: Any, width: Any) -> Typed:
    kind = _of(width)

    def build(builder: Any, data: Any, at: Any, _: Any) -> Any:
        return _joined(builder, [load_at(builder, p, at) for p in _planes(builder, data, kind)])

    return checked(emit(kind(array, types.uint64, width), build), HIGH * (kind.words - 1))


@intrinsic
def store(_: Any, array: Any, start: Any, sets: Any) -> Typed:
    return _storing(types.none(array, types.uint64, sets), store_at)


@intrinsic
def compress_store(_: Any, array: Any, start: Any, sets: Any, mask: Any) -> Typed:
    """Stores the sets in `mask` side by side. The rest of sixteen places may be overwritten."""
    signature = types.none(array, types.uint64, sets, types.uint64)
    return _storing(signature, INSTRUCTIONS.compress_store)


@intrinsic
def nonempty(_: Any, sets: Any) -> Typed:
    """The mask of the sets that have a member."""

    def build(builder: Any, value: Any) -> Any:
        return INSTRUCTIONS.nonzero(builder, reduce(builder.or_, _words(builder, value)))

    return emit(types.uint64(sets), build)


@intrinsic
def without_lowest(_: Any, sets: Any) -> Typed:
    """Each set less its lowest member."""

    def build(builder: Any, value: Any) -> Any:
        borrow = filled(VECTOR, -1)
        rest = []
        for word in _words(builder, value):
            rest.append(builder.and_(word, builder.add(word, borrow)))
            borrow = builder.sext(builder.icmp_unsigned("==", word, _ZEROS), VECTOR)
        return _joined(builder, rest)

    return emit(sets(sets), build)


@intrinsic
def bit_positions(_: Any, sets: Any) -> Typed:
    """Each set's only member, as lanes. An empty set gives an index that is safe to look up."""

    def build(builder: Any, value: Any) -> Any:
        words = _words(builder, value)
        position = INSTRUCTIONS.bit_positions(builder, reduce(builder.or_, words))
        if sets.words == 1:
            return position
        is_high = builder.icmp_unsigned("==", words[0], _ZEROS)
        return builder.select(is_high, builder.or_(position, filled(VECTOR, 32)), position)

    return emit(LANES(sets), build)


@intrinsic
def table(_: Any, items: Any, width: Any) -> Typed:
    """A table to look up in, from uint64 `items`: one for each member that a set can have."""
    words = _of(width).words

    def build(builder: Any, data: Any, _: Any) -> Any:
        halves = builder.bitcast(data, I32.as_pointer())
        parts = [load_at(builder, halves, I64(2 * WIDTH * n), 2 * WIDTH) for n in range(2 * words)]
        orders = (range(word, 2 * WIDTH, 2) for word in range(words))
        return [shuffle(builder, part, part, order) for order in orders for part in parts]

    return emit(types.UniTuple(LANES, 2 * words * words)(items, width), build)


@intrinsic
def look_up(_: Any, entries: Any, index: Any) -> Typed:
    """The sets that the lanes pick from a `table`."""
    return _word_by_word(entries, 1 if len(entries) == 2 else 2, INSTRUCTIONS.look_up)


@intrinsic
def look_up_bytes(_: Any, entries: Any, index: Any) -> Typed:
    """The numbers, each below 256, that the lanes pick from a `table`."""

    def build(builder: Any, parts: list[Any], picks: Any) -> Any:
        return INSTRUCTIONS.look_up_bytes(builder, parts[:4], picks)

    return emit(LANES(entries, LANES), build)


@intrinsic
def union_tables(_: Any, items: Any, width: Any) -> Typed:
    """Tables for `union`, from 32 uint64 `items`: for each four, the union of each subset."""
    words = _of(width).words

    def unions(builder: Any, halves: Any, first: int) -> Any:
        subsets = []
        for n, having in enumerate((0xAAAA, 0xCCCC, 0xF0F0, 0xFF00)):
            item = splat(builder, builder.load(builder.gep(halves, [I64(first + 2 * n)])))
            subsets.append(builder.select(flags(builder, I64(having)), item, _ZEROS))
        return reduce(builder.or_, subsets)

    def build(builder: Any, data: Any, _: Any) -> Any:
        halves = builder.bitcast(data, I32.as_pointer())
        return [unions(builder, halves, 8 * n + word) for word in range(words) for n in range(8)]

    return emit(types.UniTuple(LANES, 8 * words)(items, width), build)


@intrinsic
def union(_: Any, tables: Any, lanes: Any) -> Typed:
    """For each lane, the union of the sets that its bits stand for."""
    return _word_by_word(tables, len(tables) // 8, INSTRUCTIONS.look_up_nibbles)


def _of(width: Any) -> _SetsType:
    return _SetsType(width.bitwidth // 32)


def _words(builder: Any, value: Any) -> list[Any]:
    starts = range(0, value.type.count, WIDTH)
    return [shuffle(builder, value, value, range(start, start + WIDTH)) for start in starts]


def _joined(builder: Any, words: list[Any]) -> Any:
    return shuffle(builder, words[0], words[-1], range(WIDTH * len(words)))


def _planes(builder: Any, data: Any, kind: _SetsType) -> list[Any]:
    return [builder.gep(data, [I64(HIGH * word)]) for word in range(kind.words)]


def _storing(signature: Any, store_word: Callable[..., None]) -> Typed:
    kind = signature.args[2]

    def build(builder: Any, data: Any, at: Any, value: Any, *mask: Any) -> None:
        for plane, word in zip(_planes(builder, data, kind), _words(builder, value), strict=True):
            store_word(builder, plane, at, word, *mask)

    return checked(emit(signature, build), HIGH * (kind.words - 1))


def _word_by_word(tables: Any, words: int, look_up_word: Callable[..., Any]) -> Typed:
    def build(builder: Any, parts: list[Any], picks: Any) -> Any:
        size = len(parts) // words
        shares = (parts[start : start + size] for start in range(0, len(parts), size))
        return _joined(builder, [look_up_word(builder, share, picks) for share in shares])

    return emit(_SetsType(words)(tables, LANES), build)
