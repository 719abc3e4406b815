"""Population annealing: a few boards cool side by side, and the better replace the worse.

A walk has stages, each colder than the last. In a stage, every member of the population has an
epoch: a run of moves at one temperature. Those of the last stages start from the walk's best board.
All that a walk does follows from the seed and its number, however it is cut into time slices.
"""

import copy
import math
import time
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from wordsdb.game.parsing import parse_board
from wordsdb.optimizer.anneal import UNSCORED, advance
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.state import SCORED_BOARD, WALK, Arrays

_STAGES, _COOLING_STAGES = 10, 8
_HOT, _COLD, _FINAL_TEMPERATURE = 0.075, 0.035, 0.01
_FIRST_ERROR = 0.1


@dataclass
class Walk:
    number: int
    epoch_length: int  # like all lengths here, in boards scored
    members: np.ndarray  # a board to a row, and last the best of the walk so far
    peaks: np.ndarray  # each member's highest score in its last epoch
    record: np.ndarray
    stop: int = 0  # where it must pause

    @property
    def done(self) -> int:
        return int(self.record["done"][0])

    @property
    def population(self) -> int:
        return len(self.members) - 1

    @property
    def length(self) -> int:
        return _STAGES * self.population * self.epoch_length


class Paused(NamedTuple):
    """A walk in plain values, without what it has learned."""

    number: int
    epoch_length: int
    done: int
    members: list[str]
    peaks: list[int]


class TimeSlice(NamedTuple):
    walk: Walk
    seconds: float
    goal: int
    keep: int
    floor: int  # boards that score less are of no interest


def new_walk(space: Space, seed: int, number: int) -> Walk:
    random, cells = Random(f"{seed} {number}"), len(space.problem.free_cells)
    length = _length(cells, number)
    count = max(1, round(math.sqrt(length / 1.6) / cells))
    members = np.array([space.numbered(space.starts.draw(random)) for _ in range(count + 1)])
    epoch_length, peaks = math.ceil(length / count / _STAGES), np.zeros(count + 1, np.int64)
    return Walk(number, epoch_length, members, peaks, _new_record(random, 0))


def paused_walk(space: Space, walk: Walk) -> Paused:
    members = [space.board(member).text(space.solver.game.qu) for member in walk.members]
    return Paused(walk.number, walk.epoch_length, walk.done, members, walk.peaks.tolist())


def resumed_walk(space: Space, seed: int, paused: Paused) -> Walk:
    boards = [parse_board(text, space.solver.game.qu) for text in paused.members]
    members = np.array([space.numbered(board.tiles) for board in boards])
    record = _new_record(Random(f"{seed} {paused.number} {paused.done}"), paused.done)
    return Walk(paused.number, paused.epoch_length, members, np.array(paused.peaks), record)


def run_time_slice(space: Space, task: TimeSlice) -> tuple[Walk, np.ndarray]:
    """Returns the walk as it then stands, and the best boards that it met."""
    deadline, boards = time.perf_counter() + task.seconds, 1
    walk, best = copy.deepcopy(task.walk), np.zeros(task.keep, SCORED_BOARD)
    best["score"] = task.floor
    while True:
        started, done = time.perf_counter(), walk.done
        _advance_epoch(space, walk, boards, best, task.goal)
        now = time.perf_counter()
        if walk.done == walk.stop or best["score"][0] >= task.goal or now >= deadline:
            return walk, best[best["key"] != 0]
        # The kernel cannot read the clock, so guess how many boards there is time for.
        rate = (walk.done - done) / max(now - started, 1e-6)
        boards = min(8 * boards, int(rate * (deadline - now)) + 1)


def _length(cells: int, number: int) -> int:
    """Doubles at first, so that a brief search also ends cold, and then grows slowly."""
    usual = 10 * cells**3 * min(1 + number / 50, 8)
    return int(max(100 * cells, min(100 * cells << min(number, 20), usual)))


def _new_record(random: Random, done: int) -> np.ndarray:
    record = np.zeros(1, WALK)
    record["random"], record["done"] = random.getrandbits(64), done
    record["error"], record["score"] = _FIRST_ERROR, UNSCORED
    return record


def _advance_epoch(space: Space, walk: Walk, boards: int, best: np.ndarray, goal: int) -> None:
    """Scores so many boards, or fewer if the epoch ends."""
    record, epoch, cells = walk.record[0], walk.done // walk.epoch_length, space.problem.size.cells
    member, epoch_end = epoch % walk.population, (epoch + 1) * walk.epoch_length
    record["board"][:cells], record["temperature"] = walk.members[member], _temperature(walk, epoch)
    stop = min(walk.done + boards, epoch_end, walk.stop)
    arrays = Arrays(space.record, space.dice_with, walk.record, best, space.avoided_setup)
    advance(space.setup, space.solver.scratch(), arrays, stop, goal)
    walk.members[member], walk.peaks[member] = record["board"][:cells], record["peak"]
    if record["peak"] > walk.peaks[-1]:
        walk.members[-1], walk.peaks[-1] = record["peak_board"][:cells], record["peak"]
    if walk.done == epoch_end:
        record["score"], record["peak"] = UNSCORED, 0
        _select(walk, epoch + 1)


def _temperature(walk: Walk, epoch: int) -> float:
    """Falls geometrically from stage to stage. The last epoch does little but climb."""
    if epoch == _STAGES * walk.population - 1:
        return _FINAL_TEMPERATURE
    return _HOT * (_COLD / _HOT) ** min(1.0, epoch // walk.population / (_COOLING_STAGES - 1))


def _select(walk: Walk, next_epoch: int) -> None:
    """After each cooling stage, copies of the best third take the place of the worst third."""
    stage, member = divmod(next_epoch, walk.population)
    if stage >= _COOLING_STAGES:
        walk.members[member] = walk.members[-1]
    elif member == 0:
        order, third = np.argsort(-walk.peaks[:-1], kind="stable"), walk.population // 3
        walk.members[order[len(order) - third :]] = walk.members[order[:third]]
