"""Turns a sweep's paths into distinct words and their points."""

import numpy as np
from numba import int32, int64, uint32, uint64

from wordsdb.game.rules import MULTIPLIER_UNIT
from wordsdb.solver.bits import sum_of_lanes
from wordsdb.solver.compiled import inlined
from wordsdb.solver.layout import (
    BASE,
    LENGTH_BITS,
    LENGTH_MASK,
    MULTIPLIER,
    POINTS,
    VALUE,
    Scratch,
    Setup,
)

_LAST_BOARD_NUMBER = (1 << 32 - LENGTH_BITS) - 1


@inlined
def tally(
    setup: Setup, scratch: Scratch, board: np.ndarray, hit_cells: np.ndarray, hit_count: int
) -> tuple[int, int]:
    """Returns the score and the word count, and sets each repeat in `hits` to zero.

    Closing those gaps here would make each hit wait for the stamp of the one before.
    """
    hits, stamps, points = scratch.hits, scratch.stamps, setup.by_length[POINTS]
    stamp = _next_stamp(scratch)
    if setup.valued:
        _note_best_values(setup, scratch, board, hit_cells, hit_count)
    score, count = 0, uint64(0)
    for hit in range(uint64(hit_count)):
        node = hits[hit]
        length = stamps[node] & uint32(LENGTH_MASK)
        is_new = stamps[node] < stamp
        stamps[node] = stamp | length
        hits[hit] = node * uint32(is_new)
        count += uint64(is_new)
        score += points[uint64(length) * uint64(is_new)]  # a repeat scores as the empty word
    if setup.valued:
        score = 0
        for hit in range(uint64(hit_count)):
            score += node_points(setup, scratch, hits[hit]) * int64(hits[hit] != 0)
    return score, int64(count)


@inlined
def drop_repeats(hits: np.ndarray, hit_count: int) -> None:
    """After a tally, moves each word's node to the front of `hits`."""
    count = uint64(0)
    for hit in range(uint64(hit_count)):
        node = hits[hit]
        hits[count] = node
        count += uint64(node != 0)


@inlined
def node_points(setup: Setup, scratch: Scratch, node: int) -> int:
    """What a word of the board last tallied scores."""
    length = scratch.stamps[node] & uint32(LENGTH_MASK)
    base = setup.by_length[BASE, length] + scratch.best_values[node]
    return int64(uint64(base * setup.by_length[MULTIPLIER, length]) // uint64(MULTIPLIER_UNIT))


@inlined
def _next_stamp(scratch: Scratch) -> np.uint32:
    if scratch.board_number[0] == _LAST_BOARD_NUMBER:
        scratch.board_number[0] = 0
        for node in range(len(scratch.stamps)):
            scratch.stamps[node] &= LENGTH_MASK
    scratch.board_number[0] += 1
    return uint32(scratch.board_number[0] << LENGTH_BITS)


@inlined
def _note_best_values(
    setup: Setup, scratch: Scratch, board: np.ndarray, hit_cells: np.ndarray, hit_count: int
) -> None:
    """For each word, the most that the tiles of one of its paths are worth."""
    values, best = scratch.cell_values, scratch.best_values
    for cell in range(len(values)):
        values[cell] = setup.tiles[board[cell], VALUE] if cell < len(board) else 0
    for hit in range(uint64(hit_count)):
        best[scratch.hits[hit]] = 0
    for hit in range(uint64(hit_count)):
        node = scratch.hits[hit]
        best[node] = max(best[node], int32(sum_of_lanes(values, ~hit_cells[hit], setup.neighbours)))
