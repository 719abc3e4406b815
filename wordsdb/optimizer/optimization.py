"""An optimization: many independent walks, run a time slice at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from wordsdb.basics.progress import BestSoFar, Progress, Step, silent
from wordsdb.game.board import Size
from wordsdb.game.tiles import Tile
from wordsdb.optimizer.leaderboard import Leaderboard, RankedBoard
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.schedule import FinishedWalks, Limits, Schedule
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.state import INFEASIBLE
from wordsdb.optimizer.walks import Paused, run_time_slice
from wordsdb.parallel.runner import task_runner
from wordsdb.solver.batch_solver import BatchSolver

# A time slice is the longest that a stop waits, and the most that a lost worker costs.
_LOCAL_SLICE_SECONDS = 0.05
_CLUSTER_SLICE_SECONDS = 0.5
SAVE_SECONDS = 60.0
# A few walks may all end on a lesser board that is easier to reach. A board that one walk in five
# finds is missed by this many only about once in a hundred.
_WALKS_FOR_EVIDENCE = 20


class Milestone(NamedTuple):
    seconds: float
    boards_tried: int
    best: int  # in points or in words, by the objective


@dataclass(frozen=True)
class OptimizationState:
    """All that an optimization has to show, and all that it needs to go on."""

    seconds: float = 0.0
    boards_tried: int = 0
    walks_begun: int = 0
    paused: list[Paused] = field(default_factory=list)
    history: list[Milestone] = field(default_factory=list)
    best: list[RankedBoard] = field(default_factory=list)
    finished: FinishedWalks = field(default_factory=FinishedWalks)

    @classmethod
    def starting_from(cls, board: str) -> Self:
        """As if the first walk had been paused on that board."""
        return cls(walks_begun=1, paused=[Paused(0, 0, INFEASIBLE, [board])])

    def walks_at_best(self) -> int | None:
        """The finished walks that reached the best score; None while that would be no evidence."""
        if self.finished.walks < _WALKS_FOR_EVIDENCE:
            return None
        return self.finished.at_best if self.finished.best == self.history[-1].best else 0


class Optimization:
    """One seed and one number of boards give the same boards, wherever the optimization runs."""

    def __init__(
        self,
        space: Space,
        seed: int,
        keep: int,
        limits: Limits,
        earlier: OptimizationState | None = None,
    ) -> None:
        self._space = space
        self._limits = limits
        self._earlier = earlier or OptimizationState()
        self._history = list(self._earlier.history)
        self._leaderboard = Leaderboard(space, keep, [found.board for found in self._earlier.best])
        self._schedule = Schedule(
            space,
            seed,
            limits,
            self._leaderboard,
            walks_begun=self._earlier.walks_begun,
            paused=self._earlier.paused,
            finished=self._earlier.finished,
        )

    def run(
        self,
        threads: int | None = None,
        scheduler: str | None = None,
        progress: Progress = silent,
        save: Callable[[OptimizationState], None] | None = None,
    ) -> OptimizationState:
        """Calls `save` now and then. After an exception, `state` still has what was found."""
        schedule = self._schedule
        saved_at = 0.0
        schedule.slice_seconds = _CLUSTER_SLICE_SECONDS if scheduler else _LOCAL_SLICE_SECONDS
        with task_runner(self._space, threads, scheduler) as runner:
            for _, (walk, best) in runner.run(run_time_slice, schedule):
                self._leaderboard.add(best)
                schedule.update(walk)
                if self._leaderboard.best > (self._history[-1].best if self._history else -1):
                    self._history.append(self._milestone())
                progress(self._step())
                if schedule.reached_goal:
                    break
                if save and schedule.seconds - saved_at >= SAVE_SECONDS:
                    saved_at = schedule.seconds
                    save(self.state())
        return self.state()

    def state(self) -> OptimizationState:
        now = self._milestone()
        history = list(self._history)
        if history and history[-1].boards_tried < now.boards_tried:
            history.append(now)
        return OptimizationState(
            seconds=now.seconds,
            boards_tried=now.boards_tried,
            walks_begun=self._schedule.walks_begun,
            paused=self._schedule.paused(),
            history=history,
            best=self._leaderboard.found(),
            finished=self._schedule.finished,
        )

    def _milestone(self) -> Milestone:
        seconds = self._earlier.seconds + self._schedule.seconds
        tried = self._earlier.boards_tried + self._schedule.boards_tried
        return Milestone(seconds, tried, self._leaderboard.best)

    def _step(self) -> Step:
        limits = self._limits
        schedule = self._schedule
        step = Step("Searching", schedule.boards_tried, limits.boards)
        if limits.seconds is not None:
            step = Step("Searching", min(schedule.seconds, limits.seconds), limits.seconds)
        if self._leaderboard.best < 0:
            return step
        now = self._milestone()
        best = BestSoFar(self._leaderboard.best_board(), now.best, now.boards_tried)
        note = f"{best.score} {self._space.problem.objective} {best.board}"
        return replace(step, note=note, best=best)


def good_board(
    solver: BatchSolver,
    size: Size,
    boards: int = 50_000,
    seed: int = 0,
    threads: int | None = None,
    fixed: dict[int, Tile] | None = None,
) -> RankedBoard:
    """The best that an optimization finds within so many boards: always the same for one seed."""
    space = Space(solver, Problem(size, fixed=fixed or {}))
    return Optimization(space, seed, 1, Limits(boards=boards)).run(threads).best[0]
