"""Population annealing: a few boards cool side by side, and the better replace the worse.

A walk has stages, each colder than the last. In a stage, every member of the population has a
leg: its turn in the kernel. The legs of the last stages all start from the champion, the best
board of the walk so far. All that a walk does follows from the seed and its number, however it is
cut into stretches and wherever these run.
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
from wordsdb.optimizer.records import FIND, WALK, Arrays
from wordsdb.optimizer.space import Space

_STAGES, _COOLING_STAGES = 10, 8
_HOT, _COLD, _LAST_HEAT = 0.075, 0.035, 0.01
_FIRST_ERROR = 0.1


@dataclass
class Walk:
    number: int
    leg_length: int  # like all lengths here, in boards scored
    members: np.ndarray  # a board to a row, and last the champion
    peaks: np.ndarray  # each member's highest score in its last leg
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
        return _STAGES * self.population * self.leg_length


class Paused(NamedTuple):
    """A walk in plain values, without what it has learned."""

    number: int
    leg_length: int
    done: int
    members: list[str]
    peaks: list[int]


class Stretch(NamedTuple):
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
    leg_length, peaks = math.ceil(length / count / _STAGES), np.zeros(count + 1, np.int64)
    return Walk(number, leg_length, members, peaks, _new_record(random, 0))


def paused_form(space: Space, walk: Walk) -> Paused:
    members = [space.board(member).text(space.solver.game.qu) for member in walk.members]
    return Paused(walk.number, walk.leg_length, walk.done, members, walk.peaks.tolist())


def resumed_walk(space: Space, seed: int, paused: Paused) -> Walk:
    boards = [parse_board(text, space.solver.game.qu) for text in paused.members]
    members = np.array([space.numbered(board.tiles) for board in boards])
    record = _new_record(Random(f"{seed} {paused.number} {paused.done}"), paused.done)
    return Walk(paused.number, paused.leg_length, members, np.array(paused.peaks), record)


def walk_on(space: Space, stretch: Stretch) -> tuple[Walk, np.ndarray]:
    """The task. Returns the walk as it then stands, and the best boards that it met."""
    deadline, boards = time.perf_counter() + stretch.seconds, 1
    walk, finds = copy.deepcopy(stretch.walk), np.zeros(stretch.keep, FIND)
    finds["score"] = stretch.floor
    while True:
        started, done = time.perf_counter(), walk.done
        _advance_leg(space, walk, boards, finds, stretch.goal)
        now = time.perf_counter()
        if walk.done == walk.stop or finds["score"][0] >= stretch.goal or now >= deadline:
            return walk, finds[finds["key"] != 0]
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


def _advance_leg(space: Space, walk: Walk, boards: int, finds: np.ndarray, goal: int) -> None:
    """Scores so many boards, or fewer if the leg ends."""
    record, leg, cells = walk.record[0], walk.done // walk.leg_length, space.problem.size.cells
    member, leg_end = leg % walk.population, (leg + 1) * walk.leg_length
    record["board"][:cells], record["heat"] = walk.members[member], _heat(walk, leg)
    stop = min(walk.done + boards, leg_end, walk.stop)
    arrays = Arrays(space.record, space.dice_with, walk.record, finds)
    advance(space.setup, space.solver.scratch(), arrays, stop, goal, space.wide)
    walk.members[member], walk.peaks[member] = record["board"][:cells], record["peak"]
    if record["peak"] > walk.peaks[-1]:
        walk.members[-1], walk.peaks[-1] = record["peak_board"][:cells], record["peak"]
    if walk.done == leg_end:
        record["score"], record["peak"] = UNSCORED, 0
        _select(walk, leg + 1)


def _heat(walk: Walk, leg: int) -> float:
    """Falls geometrically from stage to stage. The last leg does little but climb."""
    if leg == _STAGES * walk.population - 1:
        return _LAST_HEAT
    return _HOT * (_COLD / _HOT) ** min(1.0, leg // walk.population / (_COOLING_STAGES - 1))


def _select(walk: Walk, next_leg: int) -> None:
    """After each cooling stage, copies of the best third take the place of the worst third."""
    stage, member = divmod(next_leg, walk.population)
    if stage >= _COOLING_STAGES:
        walk.members[member] = walk.members[-1]
    elif member == 0:
        order, third = np.argsort(-walk.peaks[:-1], kind="stable"), walk.population // 3
        walk.members[order[len(order) - third :]] = walk.members[order[:third]]
