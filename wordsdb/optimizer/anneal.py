"""Simulated annealing of one board at one temperature, by the Metropolis rule.

A move is taken if it changes log(score + 1) by at least T log(u), for a uniform random u. With
T = 0.05 and u = 0.14, a board of 999 points may fall to 906. As u is drawn first, most moves can
be dropped unscored, on the surrogate's prediction. T is the walk's temperature, scaled by how far a
blind move shifts the score. Plain twin: `every_board` in tests/optimizer/test_optimizer.py.
"""

import math

import numpy as np
from numba import int64, uint64

from wordsdb.optimizer.dice_matching import can_roll
from wordsdb.optimizer.moves import propose
from wordsdb.optimizer.state import CACHE_SIZE, Arrays, Record, random_below, splitmix
from wordsdb.optimizer.surrogate import count_kinds, learn, predict, typical_error, undo_move
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.kernels import scalar_sweep
from wordsdb.solver.kernels.any_board import sweep
from wordsdb.solver.kernels.arrays import GAVE_UP, Scratch, Setup
from wordsdb.solver.kernels.tally import tally

INFEASIBLE = -1  # the score of a board that lacks the required word, or that no sweep can finish
UNSCORED = -2
# Fitted so that one scale of temperature suits boards from 3x3 to 8x8.
_SENSITIVITY_POWER = 1.6
# A move is dropped if its prediction falls short by this many times the usual error.
_MARGIN = 2.5
_PROBE_EVERY = 32
_PROBE_WINDOW = 100
# Moves tried for each board scored. In the second half, the prediction is ignored.
_MAX_PROPOSALS = 500
_AVOIDED_FACTOR = 0.8
_FRACTIONS = 1 << 30


@kernel
def advance(setup: Setup, scratch: Scratch, arrays: Arrays, stop: int, goal: int) -> None:
    """Goes on until `stop` boards are done or one scores `goal`.

    A board with a word to avoid loses a share of its score, and is never among the best. Once a
    walk is free of such words, no move may bring one back.
    """
    space, walk = arrays.space[0], arrays.walk[0]
    board = walk.board[: space.cell_count]
    count_kinds(space, walk)
    while walk.done < stop:
        is_probe = walk.done % _PROBE_EVERY == 1
        needed, expected = _choose_move(arrays, scratch, board, is_probe)
        score = _solve(setup, scratch, space, board)
        avoided = _avoided_paths(arrays, scratch, board)
        if avoided and score != INFEASIBLE:
            score = int64(score * _AVOIDED_FACTOR ** math.sqrt(avoided)) if avoided > 0 else 0
        if not avoided and score >= arrays.best[-1].score:
            _add_to_best(space, walk, score, arrays.best)
        key = _key(space, walk, 0)
        walk.cache_keys[key % CACHE_SIZE], walk.cache_scores[key % CACHE_SIZE] = key, score
        if walk.edit_count and score != INFEASIBLE:
            change = _change(walk, score)
            learn(space, walk, change - expected)
            if is_probe:  # scored whatever its prediction, so it shows what a blind move does
                walk.probes = min(walk.probes + 1, _PROBE_WINDOW)
                walk.sensitivity += (min(abs(change), 2.0) - walk.sensitivity) / walk.probes
        _accept_or_undo(walk, score, needed)
        if walk.score == score:
            walk.is_clean = not avoided
        if walk.score > walk.peak:
            walk.peak = walk.score
            for cell in range(len(board)):
                walk.peak_board[cell] = board[cell]
        walk.done += 1
        if not avoided and score >= goal:
            return


@inlined
def _choose_move(
    arrays: Arrays, scratch: Scratch, board: np.ndarray, is_probe: bool
) -> tuple[float, float]:
    """Moves on until a board is worth solving. Returns the change it needs, and the prediction."""
    space, walk = arrays.space[0], arrays.walk[0]
    scale = walk.temperature * walk.sensitivity**_SENSITIVITY_POWER
    for attempt in range(0 if walk.score == UNSCORED else _MAX_PROPOSALS):
        propose(space, walk)
        if not walk.edit_count:
            continue
        needed = scale * math.log((int64(random_below(walk, _FRACTIONS)) + 1) / _FRACTIONS)
        expected = predict(space, walk)
        hopeful = expected + _MARGIN * typical_error(walk) >= needed
        worth_scoring = hopeful or is_probe or attempt > _MAX_PROPOSALS // 2
        if (
            worth_scoring
            and can_roll(space, walk, arrays.dice_with)
            and not (walk.is_clean and _avoided_paths(arrays, scratch, board))
        ):
            key = _key(space, walk, 0)
            if walk.cache_keys[key % CACHE_SIZE] != key:
                return needed, expected
            _accept_or_undo(walk, walk.cache_scores[key % CACHE_SIZE], needed)
        else:
            undo_move(walk)
    walk.edit_count = 0
    return 0.0, 0.0


@inlined
def _avoided_paths(arrays: Arrays, scratch: Scratch, board: np.ndarray) -> int:
    return scalar_sweep.sweep(arrays.avoided, scratch, board)[2] if arrays.space[0].avoids else 0


@inlined
def _solve(setup: Setup, scratch: Scratch, space: Record, board: np.ndarray) -> int:
    paths = sweep(setup, scratch, board)
    hit_count = paths[2]
    if hit_count == GAVE_UP:
        return INFEASIBLE
    score, count = tally(setup, scratch, board, paths)
    if space.required_node:
        found = False
        for hit in range(hit_count):
            found |= scratch.hits[hit] == space.required_node
        if not found:
            return INFEASIBLE
    return count if space.counts_words else score


@inlined
def _change(walk: Record, score: int) -> float:
    return math.log((score + 1) / (max(walk.score, 0) + 1))


@inlined
def _accept_or_undo(walk: Record, score: int, needed: float) -> None:
    if not walk.edit_count or (score != INFEASIBLE and _change(walk, score) >= needed):
        walk.score = score
    else:
        undo_move(walk)


@inlined
def _key(space: Record, walk: Record, symmetry: int) -> np.uint64:
    """A hash of the board as turned by one of the symmetries."""
    key = uint64(0)
    for cell in range(space.cell_count):
        tile = walk.board[space.symmetries[symmetry, cell]]
        key += splitmix(uint64(tile) << uint64(8) | uint64(cell + 1))
    return key


@inlined
def _add_to_best(space: Record, walk: Record, score: int, best: np.ndarray) -> None:
    """Keeps `best` in falling order of score and key, with turned copies counted once."""
    key = uint64(0)
    for symmetry in range(space.symmetry_count):
        key = max(key, _key(space, walk, symmetry))
    place = len(best)
    while place and (best[place - 1].score, best[place - 1].key) < (score, key):
        place -= 1
    if place == len(best) or (place and best[place - 1].key == key):
        return
    for later in range(len(best) - 1, place, -1):
        best[later] = best[later - 1]
    best[place].score, best[place].key = score, key
    for cell in range(space.cell_count):
        best[place].board[cell] = walk.board[cell]
