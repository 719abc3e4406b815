"""A board as the tables that the wide sweep reads.

A slot holds one symbol. Each cell has a slot, and special tiles take extra ones: [th] is a
slot t whose only neighbour is a slot h, and [a|o] is two slots that block each other. So the
sweep knows nothing of tiles.
"""

from typing import Any

import numpy as np
from numba import int64, uint64

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import Setup
from wordsdb.solver.simd.bits import lowest_bit
from wordsdb.solver.simd.lanes import broadcast, load, masked, store, where
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ONE, ZERO

SLOTS = 32
SLOT_BITS = (1 << np.arange(SLOTS)).astype(np.uint32)
# Tables in Scratch.cell_masks. By slot: its symbol, the slots that may follow it, and those
# that stay free after it. By symbol: the slots that hold it.
SYMBOLS, FOLLOWERS, FREE_AFTER, _BY_SYMBOL = (SLOTS * n for n in range(4))
_ALL_BUT_SLOT = ~SLOT_BITS


@inlined
def slots_by_nibble(tables: np.ndarray) -> Any:
    """For each four bits of a child mask, the slots that hold each subset of those symbols."""
    low = _unions(tables, 0), _unions(tables, 4), _unions(tables, 8), _unions(tables, 12)
    high = _unions(tables, 16), _unions(tables, 20), _unions(tables, 24), _unions(tables, 28)
    return low + high


@inlined
def _unions(tables: np.ndarray, symbol: int) -> Any:
    at = uint64(_BY_SYMBOL + symbol)
    low = masked(broadcast(tables[at]), 0xAAAA) | masked(broadcast(tables[at + ONE]), 0xCCCC)
    high = masked(broadcast(tables[at + uint64(2)]), 0xF0F0)
    return low | high | masked(broadcast(tables[at + uint64(3)]), 0xFF00)


@inlined
def lay_out(setup: Setup, tables: np.ndarray, board: np.ndarray) -> tuple[Any, Any, Any, Any]:
    """Fills the tables. Returns whether they fit, the slots that may open and that may end a
    word, and whether any slot blocks another."""
    for half in (0, WIDTH):
        store(tables, _BY_SYMBOL + half, broadcast(0))
        store(tables, FREE_AFTER + half, load(_ALL_BUT_SLOT, half))
    special = may_start = start_only = inner = alternatives = ZERO
    for cell in range(uint64(len(board))):
        tables[uint64(FOLLOWERS) + cell] = setup.neighbours[cell]
        if setup.tiles[board[cell]].special:
            special |= ONE << cell
        else:
            _hold(tables, cell, lowest_bit(uint64(setup.tiles[board[cell]].singles)))
            may_start |= ONE << cell
    used = uint64(len(board))
    while special and used <= SLOTS:
        cell = lowest_bit(special)
        special &= special - ONE
        used, entries, tile_inner = _lay_out_special(setup, tables, board[cell], cell, used)
        may_start, inner = may_start | entries, inner | tile_inner
        alternatives |= entries & (entries - ONE)
        if setup.tiles[board[cell]].starts_word:
            start_only |= entries
    if start_only:
        for half in (0, WIDTH):
            followers = load(tables, FOLLOWERS + half)
            store(tables, FOLLOWERS + half, followers & broadcast(~start_only))
    return used <= SLOTS, may_start, ~inner, alternatives != ZERO


@inlined
def _hold(tables: np.ndarray, slot: np.uint64, symbol: np.uint64) -> None:
    tables[uint64(SYMBOLS) + slot] = symbol
    tables[uint64(_BY_SYMBOL) + symbol] |= ONE << slot


@inlined
def _lay_out_special(
    setup: Setup, tables: np.ndarray, tile: int, cell: np.uint64, used: np.uint64
) -> tuple[Any, Any, Any]:
    """Gives each spelling a row of slots. Returns the slots now used, the tile's entry slots,
    and its inner slots, on which no word can end."""
    singles = uint64(setup.tiles[tile].singles)
    at, end = int64(setup.tiles[tile].long_from), int64(setup.tiles[tile].long_to)
    onward = 0 if setup.tiles[tile].ends_word else tables[uint64(FOLLOWERS) + cell]
    entries = inner = ZERO
    while singles or at < end:
        length = 1 if singles else int64(setup.spellings[at])
        slot = used if entries else cell
        used += uint64(entries != ZERO)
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
        leading = followers & broadcast(ONE << cell)
        store(tables, FOLLOWERS + half, followers | where(leading, broadcast(entries)))
        free = load(tables, FREE_AFTER + half)
        store(tables, FREE_AFTER + half, free ^ masked(free & broadcast(entries), entries >> half))
