"""Random changes to the free cells of a board: a new tile, a swap, a slide or a written word.

Sliding along `abc` gives `bca`, and logs the edits (0, a), (1, b), (2, c): each cell with its old
tile. Plain twin: `plain_undo` in tests/optimizer/test_kernels.py, which plays the log backwards.
"""

import numpy as np
from numba import uint64

from wordsdb.optimizer.state import BAG, CELLS, MAX_EDITS, Record, random_below
from wordsdb.solver.jit import inlined
from wordsdb.solver.simd.bits import lowest_bit

_ONE = np.uint64(1)
# Chances in a hundred. What these three leave goes to writing a word.
_CHANGE = 22
_SWAP = 8
_SLIDE = 69
# Also in a hundred.
_ANOTHER_MOVE = 35
_SLIDE_ON = 50
_NEW_TILE = 30


@inlined
def propose(space: Record, walk: Record) -> None:
    """Makes one move or several."""
    walk.edit_count = 0
    while True:
        move(space, walk)
        if random_below(walk, 100) >= _ANOTHER_MOVE or walk.edit_count > MAX_EDITS - CELLS:
            return


@inlined
def move(space: Record, walk: Record) -> bool:
    """Returns whether another tile might do in the last cell changed, as it would not in a word."""
    cell = uint64(space.free[random_below(walk, space.free_count)])
    choice = random_below(walk, 100)
    if choice < _CHANGE:
        put(walk, cell, space.bag[random_below(walk, BAG)])
    elif choice < _CHANGE + _SWAP:
        other = space.free[random_below(walk, space.free_count)]
        tile = walk.board[other]
        put(walk, other, walk.board[cell])
        put(walk, cell, tile)
    elif choice < _CHANGE + _SWAP + _SLIDE:
        _slide(space, walk, cell)
    else:
        _write_word(space, walk, cell)
        return False
    return True


@inlined
def put(walk: Record, cell: np.uint64, tile: int) -> None:
    edit = uint64(walk.edit_count)
    walk.edit_cells[edit], walk.edit_tiles[edit] = cell, walk.board[cell]
    walk.edit_count += walk.board[cell] != tile
    walk.board[cell] = tile


@inlined
def _neighbour(space: Record, walk: Record, cell: np.uint64) -> np.uint64:
    return uint64(space.free_near[cell, random_below(walk, space.free_near_count[cell])])


@inlined
def _slide(space: Record, walk: Record, cell: np.uint64) -> None:
    """Takes a tile out, and moves others up along a short path. It or a new tile fills the gap."""
    tile = walk.board[cell]
    for _ in range(CELLS - 2):
        following = _neighbour(space, walk, cell)
        put(walk, cell, walk.board[following])
        cell = following
        if random_below(walk, 100) >= _SLIDE_ON:
            break
    if random_below(walk, 100) < _NEW_TILE:
        tile = space.bag[random_below(walk, BAG)]
    put(walk, cell, tile)


@inlined
def _write_word(space: Record, walk: Record, cell: np.uint64) -> None:
    """Writes a word along a path, over tiles that fit where it can.

    With few words, or long ones, most boards score nothing and single tiles lead nowhere.
    """
    word, used = random_below(walk, space.word_count), uint64(0)
    length = space.word_lengths[word]
    for position in range(length):
        put(walk, cell, space.words[word, position])
        used |= _ONE << cell
        wanted = space.words[word, min(position + 1, length - 1)]
        unused = fitting = uint64(0)
        for side in range(space.free_near_count[cell]):
            bit = _ONE << uint64(space.free_near[cell, side]) & ~used
            unused |= bit
            fitting |= bit if walk.board[space.free_near[cell, side]] == wanted else uint64(0)
        if not unused:
            return
        choices = fitting if fitting else unused
        later = choices & ~uint64(0) << _neighbour(space, walk, cell)
        cell = lowest_bit(later if later else choices)
