"""The inner loop: random moves on one board at one heat, taken by the Metropolis rule.

The least change in score that a move needs is drawn first. A move whose forecast falls far short
of it is dropped unscored; that is the fate of most. The temperature is the heat, scaled by how
far a blind move shifts the score, so it adapts to the size, the rules and the dictionary.
"""

import math

import numpy as np
from numba import int64, uint64

from wordsdb.optimizer.forecast import doubt, forecast, learn, survey, take_back
from wordsdb.optimizer.moves import propose
from wordsdb.optimizer.records import MEMORY, Arrays, Record, below, scrambled
from wordsdb.optimizer.rolls import can_roll
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.kernels.arrays import GAVE_UP, Scratch, Setup
from wordsdb.solver.kernels.scalar_sweep import sweep
from wordsdb.solver.kernels.tally import tally
from wordsdb.solver.kernels.wide_sweep import wide_sweep

BARRED = -1  # the score of a board that lacks the required word, or that no sweep can finish
UNSCORED = -2
# Fitted so that one scale of heat suits boards from 3x3 to 8x8.
_SENSITIVITY_POWER = 1.6
# A move is dropped if its forecast falls short by this many times the usual error.
_DOUBTS = 2.5
_PROBE_EVERY = 32
_PROBE_MEMORY = 100
# Moves tried for each board scored. In the second half, the forecast is ignored.
_PATIENCE = 500
_FRACTIONS = 1 << 30
_MEMORY = np.uint64(MEMORY)


@kernel
def advance(
    setup: Setup, scratch: Scratch, arrays: Arrays, stop: int, goal: int, wide: bool | None
) -> None:
    """Goes on until `stop` boards are done or one scores `goal`.

    `wide` is None, not False, where the wide sweep cannot serve: Numba then leaves that code out.
    """
    space, walk = arrays.space[0], arrays.walk[0]
    board = walk.board[: space.cell_count]
    survey(space, walk)
    while walk.done < stop:
        is_probe = walk.done % _PROBE_EVERY == 1
        needed, expected = _choose_move(space, walk, arrays.dice_with, is_probe)
        score = _solve(setup, scratch, space, board, wide)
        if score >= arrays.finds[-1].score:
            _note_find(space, walk, score, arrays.finds)
        key = _key(space, walk, 0)
        walk.known_keys[key % _MEMORY], walk.known_scores[key % _MEMORY] = key, score
        if walk.edit_count and score != BARRED:
            _learn_from(space, walk, _change(walk, score), expected, is_probe)
        _judge(walk, score, needed)
        if walk.score > walk.peak:
            walk.peak = walk.score
            for cell in range(len(board)):
                walk.peak_board[cell] = board[cell]
        walk.done += 1
        if score >= goal:
            return


@inlined
def _choose_move(
    space: Record, walk: Record, dice_with: np.ndarray, is_probe: bool
) -> tuple[float, float]:
    """Moves on until a board is worth solving. Returns the change it needs, and the forecast."""
    temperature = walk.heat * walk.sensitivity**_SENSITIVITY_POWER
    for attempt in range(0 if walk.score == UNSCORED else _PATIENCE):
        propose(space, walk)
        if not walk.edit_count:
            continue
        needed = temperature * math.log((int64(below(walk, _FRACTIONS)) + 1) / _FRACTIONS)
        expected = forecast(space, walk)
        hopeful = expected + _DOUBTS * doubt(walk) >= needed
        if (hopeful or is_probe or attempt > _PATIENCE // 2) and can_roll(space, walk, dice_with):
            key = _key(space, walk, 0)
            if walk.known_keys[key % _MEMORY] != key:
                return needed, expected
            _judge(walk, walk.known_scores[key % _MEMORY], needed)
        else:
            take_back(walk)
    walk.edit_count = 0
    return 0.0, 0.0


@inlined
def _solve(
    setup: Setup, scratch: Scratch, space: Record, board: np.ndarray, wide: bool | None
) -> int:
    score = count = hit_count = GAVE_UP
    if wide is not None:
        wide_paths = wide_sweep(setup, scratch, board)
        hit_count = wide_paths[2]
        if hit_count != GAVE_UP:
            score, count = tally(setup, scratch, board, wide_paths)
    if hit_count == GAVE_UP:
        paths = sweep(setup, scratch, board)
        hit_count = paths[2]
        if hit_count == GAVE_UP:
            return BARRED
        score, count = tally(setup, scratch, board, paths)
    if space.required_node:
        found = False
        for hit in range(hit_count):
            found |= scratch.hits[hit] == space.required_node
        if not found:
            return BARRED
    return count if space.counts_words else score


@inlined
def _change(walk: Record, score: int) -> float:
    return math.log((score + 1) / (max(walk.score, 0) + 1))


@inlined
def _learn_from(
    space: Record, walk: Record, change: float, expected: float, is_probe: bool
) -> None:
    """Probes are scored whatever their forecast, so they show what a blind move does."""
    if is_probe:
        walk.probes = min(walk.probes + 1, _PROBE_MEMORY)
        walk.sensitivity += (min(abs(change), 2.0) - walk.sensitivity) / walk.probes
    learn(space, walk, change - expected)


@inlined
def _judge(walk: Record, score: int, needed: float) -> None:
    if not walk.edit_count or (score != BARRED and _change(walk, score) >= needed):
        walk.score = score
    else:
        take_back(walk)


@inlined
def _key(space: Record, walk: Record, symmetry: int) -> np.uint64:
    """A hash of the board as turned by one of the symmetries."""
    key = uint64(0)
    for cell in range(space.cell_count):
        tile = walk.board[space.symmetries[symmetry, cell]]
        key += scrambled(uint64(tile) << uint64(8) | uint64(cell + 1))
    return key


@inlined
def _note_find(space: Record, walk: Record, score: int, finds: np.ndarray) -> None:
    """Keeps `finds` in falling order of score and key, with turned copies counted once."""
    key = uint64(0)
    for symmetry in range(space.symmetry_count):
        key = max(key, _key(space, walk, symmetry))
    place = len(finds)
    while place and (finds[place - 1].score, finds[place - 1].key) < (score, key):
        place -= 1
    if place == len(finds) or (place and finds[place - 1].key == key):
        return
    for later in range(len(finds) - 1, place, -1):
        finds[later] = finds[later - 1]
    finds[place].score, finds[place].key = score, key
    for cell in range(space.cell_count):
        finds[place].board[cell] = walk.board[cell]
