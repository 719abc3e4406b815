"""The sweep for AVX-512 and AVX2: sixteen states at a turn, on boards that fit in 32 slots.

A slot holds one symbol. Each cell has a slot, and special tiles take extra ones: [th] is a
slot t whose only neighbour is a slot h, and [a|o] is two slots that block each other. So the
loop knows nothing of tiles.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.bits import behind_branch, lowest_bit, popcount
from wordsdb.solver.compiled import inlined
from wordsdb.solver.lanes import (
    gather_halves,
    load,
    look_up_16,
    look_up_32,
    nonzero,
    only,
    popcounts,
    repeated,
    store,
    store_selected,
)
from wordsdb.solver.layout import (
    CAPACITY,
    ENDS_WORD,
    GAVE_UP,
    KIND,
    LONG_FROM,
    LONG_TO,
    SINGLES,
    STARTS_WORD,
    Scratch,
    Setup,
)
from wordsdb.solver.shuffles import WIDTH
from wordsdb.solver.trie import ONE, WORD_SHIFT

SLOTS = 32
_ZERO, _WIDTH = np.uint64(0), np.uint64(WIDTH)
# Tables in Scratch.cell_masks. By slot: the symbols below its own, the slots that may follow
# it, and those that stay free after it. By symbol: the slots that hold it.
_BELOW, _FOLLOWERS, _KEEPS, _HOLDERS = (SLOTS * n for n in range(4))
# The queue is four columns, an odd number of cache lines apart.
_ROOM = CAPACITY // 16
_CHILDREN, _FIRST, _CANDIDATES, _FREE = (np.uint64((_ROOM + 17 * WIDTH) * n) for n in range(4))
_SLOT_BITS = (1 << np.arange(SLOTS)).astype(np.uint32)
_ALL_BUT_SLOT = ~_SLOT_BITS


@inlined
def wide_sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> int:
    """Fills `scratch.hits` and `scratch.wide_hit_cells`. Returns their count, or GAVE_UP."""
    tables, queue = scratch.cell_masks, scratch.wide_queue
    fits, openers, enders = _lay_out(setup, tables, board)
    if not fits:
        return GAVE_UP
    holders = _holders_by_nibble(tables)
    one, root = repeated(1), setup.nodes[0]
    opening = repeated(openers) & _slots_holding(holders, repeated(root))
    tail = head = hit_count = _ZERO
    for half in (_ZERO, _WIDTH):
        opener = load(_SLOT_BITS, half) & opening
        free = repeated(~_ZERO)
        tail = _push(queue, tail, repeated(root), repeated(root >> WORD_SHIFT), opener, free)
    while head < tail:
        if tail >= uint64(_ROOM):
            return GAVE_UP
        if tail - head < _WIDTH:  # pad the last states with ones that have no candidates
            store(queue, _CANDIDATES + tail, repeated(0))
            tail = behind_branch(head + _WIDTH)
        children, first = load(queue, _CHILDREN + head), load(queue, _FIRST + head)
        candidates, free = load(queue, _CANDIDATES + head), load(queue, _FREE + head)
        head, live = head + _WIDTH, nonzero(candidates)
        rest = candidates & (candidates - one)
        slot_bit = candidates ^ rest
        slot = popcounts(slot_bit - one)
        below = children & _by_slot(tables, _BELOW, slot)
        index = only((first >> one) + popcounts(below), live)
        next_children, next_first = gather_halves(setup.nodes, index)
        tail = _push(queue, tail, children, first, rest, free)
        free = free & _by_slot(tables, _KEEPS, slot)
        onward = only(free & _by_slot(tables, _FOLLOWERS, slot), live)
        onward = onward & _slots_holding(holders, next_children)
        tail = _push(queue, tail, next_children, next_first, onward, free)
        words = nonzero(next_first & one) & nonzero(slot_bit & repeated(enders))
        store_selected(scratch.hits, hit_count, index, words)
        if setup.valued:
            store_selected(scratch.wide_hit_cells, hit_count, free, words)
        hit_count += popcount(words)
    return int64(hit_count)


@inlined
def _push(
    queue: np.ndarray, tail: np.uint64, children: Any, first: Any, candidates: Any, free: Any
) -> np.uint64:
    alive = nonzero(candidates)
    store_selected(queue, _CHILDREN + tail, children, alive)
    store_selected(queue, _FIRST + tail, first, alive)
    store_selected(queue, _CANDIDATES + tail, candidates, alive)
    store_selected(queue, _FREE + tail, free, alive)
    return tail + popcount(alive)


@inlined
def _by_slot(tables: np.ndarray, table: int, slot: Any) -> Any:
    return look_up_32(load(tables, table), load(tables, table + WIDTH), slot)


@inlined
def _holders_by_nibble(tables: np.ndarray) -> Any:
    """For each four bits of a child mask, the slots that hold each subset of those symbols."""
    return (
        (_unions(tables, 0), _unions(tables, 4), _unions(tables, 8), _unions(tables, 12)),
        (_unions(tables, 16), _unions(tables, 20), _unions(tables, 24), _unions(tables, 28)),
    )


@inlined
def _unions(tables: np.ndarray, symbol: int) -> Any:
    at = uint64(_HOLDERS + symbol)
    low = only(repeated(tables[at]), 0xAAAA) | only(repeated(tables[at + ONE]), 0xCCCC)
    high = only(repeated(tables[at + uint64(2)]), 0xF0F0)
    return low | high | only(repeated(tables[at + uint64(3)]), 0xFF00)


@inlined
def _slots_holding(holders: Any, symbols: Any) -> Any:
    return _holding_16(holders[0], symbols) | _holding_16(holders[1], symbols >> repeated(16))


@inlined
def _holding_16(holders: Any, symbols: Any) -> Any:
    low = look_up_16(holders[0], symbols) | look_up_16(holders[1], symbols >> repeated(4))
    high = look_up_16(holders[2], symbols >> repeated(8))
    return low | high | look_up_16(holders[3], symbols >> repeated(12))


@inlined
def _lay_out(setup: Setup, tables: np.ndarray, board: np.ndarray) -> tuple[Any, Any, Any]:
    """Fills the tables. Returns whether they fit, and the slots that may open and end a word."""
    for half in (0, WIDTH):
        store(tables, _HOLDERS + half, repeated(0))
        store(tables, _KEEPS + half, load(_ALL_BUT_SLOT, half))
    special = openers = start_only = inner = _ZERO
    for cell in range(uint64(len(board))):
        tables[uint64(_FOLLOWERS) + cell] = setup.neighbours[cell]
        if setup.tiles[board[cell], KIND]:
            special |= ONE << cell
        else:
            _hold(tables, cell, uint64(setup.tiles[board[cell], SINGLES]))
            openers |= ONE << cell
    used = uint64(len(board))
    while special and used <= SLOTS:
        cell = lowest_bit(special)
        special &= special - ONE
        used, entries, tile_inner = _lay_out_special(setup, tables, board[cell], cell, used)
        openers, inner = openers | entries, inner | tile_inner
        if setup.tiles[board[cell], KIND] & STARTS_WORD:
            start_only |= entries
    if start_only:
        for half in (0, WIDTH):
            followers = load(tables, _FOLLOWERS + half)
            store(tables, _FOLLOWERS + half, followers & repeated(~start_only))
    return used <= SLOTS, openers, ~inner


@inlined
def _hold(tables: np.ndarray, slot: np.uint64, symbol_bit: np.uint64) -> None:
    tables[uint64(_BELOW) + slot] = symbol_bit - ONE
    tables[uint64(_HOLDERS) + lowest_bit(symbol_bit)] |= ONE << slot


@inlined
def _lay_out_special(
    setup: Setup, tables: np.ndarray, tile: int, cell: np.uint64, used: np.uint64
) -> tuple[Any, Any, Any]:
    """Gives each spelling a row of slots. Returns the slots now used, the tile's entry slots,
    and its inner slots, on which no word can end."""
    singles = uint64(setup.tiles[tile, SINGLES])
    at, end = int64(setup.tiles[tile, LONG_FROM]), int64(setup.tiles[tile, LONG_TO])
    onward = 0 if setup.tiles[tile, KIND] & ENDS_WORD else tables[uint64(_FOLLOWERS) + cell]
    entries = inner = _ZERO
    while singles or at < end:
        length = 1 if singles else int64(setup.spellings[at])
        slot = used if entries else cell
        used += uint64(entries != _ZERO)
        if int64(used) + length - 1 > SLOTS:
            return uint64(SLOTS + 1), entries, inner
        entries |= ONE << slot
        for position in range(1, length + 1):
            symbol = lowest_bit(singles) if singles else uint64(setup.spellings[at + position])
            _hold(tables, slot, ONE << symbol)
            if position < length:
                tables[uint64(_FOLLOWERS) + slot] = ONE << used
                inner |= ONE << slot
                slot, used = used, used + ONE
        tables[uint64(_FOLLOWERS) + slot] = onward
        at += 0 if singles else 1 + length
        singles &= singles - ONE
    if entries & (entries - ONE):
        _join_entries(tables, cell, entries)
    return used, entries, inner


@inlined
def _join_entries(tables: np.ndarray, cell: np.uint64, entries: np.uint64) -> None:
    """Whatever leads to the cell leads to all its entries, and using one blocks the others."""
    for half in (0, WIDTH):
        followers = load(tables, _FOLLOWERS + half)
        leading = nonzero(followers & repeated(ONE << cell))
        store(tables, _FOLLOWERS + half, followers | only(repeated(entries), leading))
        blocked = only(repeated(entries), entries >> uint64(half))
        store(tables, _KEEPS + half, load(tables, _KEEPS + half) & (blocked ^ repeated(~_ZERO)))
