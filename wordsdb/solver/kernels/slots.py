"""A board as the tables that the wide sweep reads.

A slot holds one symbol. Each cell has a slot, and special tiles take extra ones: [th] is a
slot t whose only neighbour is a slot h, and [a|o] is two slots that block each other. So the
sweep knows nothing of tiles.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import (
    ENDS_WORD,
    KIND,
    LONG_FROM,
    LONG_TO,
    SINGLES,
    STARTS_WORD,
    Setup,
)
from wordsdb.solver.simd.bits import lowest_bit
from wordsdb.solver.simd.lanes import load, only, repeated, store, where
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ONE

SLOTS = 32
SLOT_BITS = (1 << np.arange(SLOTS)).astype(np.uint32)
# Tables in Scratch.cell_masks. By slot: its symbol, the slots that may follow it, and those
# that stay free after it. By symbol: the slots that hold it.
SYMBOLS, FOLLOWERS, KEEPS, _HOLDERS = (SLOTS * n for n in range(4))
_ALL_BUT_SLOT = ~SLOT_BITS
_ZERO = np.uint64(0)


@inlined
def by_slot(tables: np.ndarray, table: int) -> Any:
    return load(tables, table), load(tables, table + WIDTH)


@inlined
def holders_by_nibble(tables: np.ndarray) -> Any:
    """For each four bits of a child mask, the slots that hold each subset of those symbols."""
    low = _unions(tables, 0), _unions(tables, 4), _unions(tables, 8), _unions(tables, 12)
    high = _unions(tables, 16), _unions(tables, 20), _unions(tables, 24), _unions(tables, 28)
    return low + high


@inlined
def _unions(tables: np.ndarray, symbol: int) -> Any:
    at = uint64(_HOLDERS + symbol)
    low = only(repeated(tables[at]), 0xAAAA) | only(repeated(tables[at + ONE]), 0xCCCC)
    high = only(repeated(tables[at + uint64(2)]), 0xF0F0)
    return low | high | only(repeated(tables[at + uint64(3)]), 0xFF00)


@inlined
def lay_out(setup: Setup, tables: np.ndarray, board: np.ndarray) -> tuple[Any, Any, Any, Any]:
    """Fills the tables. Returns whether they fit, the slots that may open and that may end a
    word, and whether any slot blocks another."""
    for half in (0, WIDTH):
        store(tables, _HOLDERS + half, repeated(0))
        store(tables, KEEPS + half, load(_ALL_BUT_SLOT, half))
    special = openers = start_only = inner = rivals = _ZERO
    for cell in range(uint64(len(board))):
        tables[uint64(FOLLOWERS) + cell] = setup.neighbours[cell]
        if setup.tiles[board[cell], KIND]:
            special |= ONE << cell
        else:
            _hold(tables, cell, lowest_bit(uint64(setup.tiles[board[cell], SINGLES])))
            openers |= ONE << cell
    used = uint64(len(board))
    while special and used <= SLOTS:
        cell = lowest_bit(special)
        special &= special - ONE
        used, entries, tile_inner = _lay_out_special(setup, tables, board[cell], cell, used)
        openers, inner = openers | entries, inner | tile_inner
        rivals |= entries & (entries - ONE)
        if setup.tiles[board[cell], KIND] & STARTS_WORD:
            start_only |= entries
    if start_only:
        for half in (0, WIDTH):
            followers = load(tables, FOLLOWERS + half)
            store(tables, FOLLOWERS + half, followers & repeated(~start_only))
    return used <= SLOTS, openers, ~inner, rivals != _ZERO


@inlined
def _hold(tables: np.ndarray, slot: np.uint64, symbol: np.uint64) -> None:
    tables[uint64(SYMBOLS) + slot] = symbol
    tables[uint64(_HOLDERS) + symbol] |= ONE << slot


@inlined
def _lay_out_special(
    setup: Setup, tables: np.ndarray, tile: int, cell: np.uint64, used: np.uint64
) -> tuple[Any, Any, Any]:
    """Gives each spelling a row of slots. Returns the slots now used, the tile's entry slots,
    and its inner slots, on which no word can end."""
    singles = uint64(setup.tiles[tile, SINGLES])
    at, end = int64(setup.tiles[tile, LONG_FROM]), int64(setup.tiles[tile, LONG_TO])
    onward = 0 if setup.tiles[tile, KIND] & ENDS_WORD else tables[uint64(FOLLOWERS) + cell]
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
            _hold(tables, slot, symbol)
            if position < length:
                tables[uint64(FOLLOWERS) + slot] = ONE << used
                inner |= ONE << slot
                slot, used = used, used + ONE
        tables[uint64(FOLLOWERS) + slot] = onward
        at += 0 if singles else 1 + length
        singles &= singles - ONE
    if entries & (entries - ONE):
        _join_entries(tables, cell, entries)
    return used, entries, inner


@inlined
def _join_entries(tables: np.ndarray, cell: np.uint64, entries: np.uint64) -> None:
    """Whatever leads to the cell leads to all its entries, and using one blocks the others."""
    for half in (0, WIDTH):
        followers = load(tables, FOLLOWERS + half)
        leading = followers & repeated(ONE << cell)
        store(tables, FOLLOWERS + half, followers | where(leading, repeated(entries)))
        blocked = only(repeated(entries), entries >> uint64(half))
        store(tables, KEEPS + half, load(tables, KEEPS + half) & (blocked ^ repeated(~_ZERO)))
