"""Times the solver as Python and SQL call it, beside the C solver's time for a board.

All are measured in CPU time on dice boards, in turn. Each figure is the median of the rounds.
"""

import math
import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from benchmarks import measuring
from benchmarks.measuring import measure, write_lines
from wordsdb import Solver, Table, WordsDB

ROUNDS = 5
BOARDS = 20_000
SQL_ROWS = 100_000


def each(call: Callable[[str], object], boards: list[str]) -> float:
    """CPU seconds for a board, one board to a call."""
    return at_once(lambda: list(map(call, boards)), len(boards))


def at_once(call: Callable[[], object], count: int) -> float:
    start = time.process_time()
    call()
    return (time.process_time() - start) / count


def in_c(command: list[Path], boards: list[str], folder: Path) -> float:
    few, many = (measure(command, write_lines(folder / "in", b)).cpu for b in (boards[:1], boards))
    return (many - few) / len(boards)


def blank_ratio(solver: Solver, dice: str) -> float:
    """A board with a blank in the middle, where most paths pass, against one without."""
    plain = measuring.dice_boards(8000, Random(1), dice)
    side = math.isqrt(len(plain[0]))
    middle = side // 2 * (side + 1)
    blank = [board[:middle] + "?" + board[middle + 1 :] for board in plain[:1000]]
    slow, fast = (partial(at_once, partial(solver.scores, b), len(b)) for b in (blank, plain))
    return statistics.median(slow() / fast() for _ in range(3 * ROUNDS))


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    rows = measuring.dice_boards(SQL_ROWS, Random(1))
    boards = rows[:BOARDS]
    frames = {"rolls": Table(["board"], [rows])}
    with measuring.scratch_folder() as folder:
        db = WordsDB()
        db.export(folder / "enable.txt", dictionary="enable")
        command = [measuring.plain_solver(4, folder), folder / "enable.txt"]
        solver = db.solver()
        query = "SELECT sum(board_score(board, 'enable')) FROM rolls"
        if db.sql(query, frames=frames).rows != [(sum(solver.scores(rows).column("score")),)]:
            raise SystemExit("SQL and the solver disagree")
        unstored = partial(db.score_board, store=False)
        unstored(boards[0])
        jobs: dict[str, Callable[[], float]] = {
            "C": lambda: in_c(command, boards, folder),
            "Solver.score": lambda: each(solver.score, boards),
            "Solver.words": lambda: each(lambda board: len(solver.words(board)), boards),
            "Solver.path": lambda: each(lambda board: solver.path(board, "tea"), boards[:2000]),
            "Solver.scores": lambda: at_once(lambda: solver.scores(rows), len(rows)),
            "score_board": lambda: each(lambda board: unstored(board).score, boards[:300]),
            "board_score": lambda: at_once(lambda: db.sql(query, frames=frames), len(rows)),
        }
        rounds = [{name: job() for name, job in jobs.items()} for _ in range(ROUNDS)]
    for name in jobs:
        seconds = statistics.median(times[name] for times in rounds)
        ratio = statistics.median(times[name] / times["C"] for times in rounds)
        print(f"{name:14} {seconds * 1e6:8.1f} µs a board, {ratio:5.2f} times C's")
    for dice in ("boggle", "big-boggle"):
        print(f"A blank, with the {dice} dice: {blank_ratio(solver, dice):.1f} times a plain board")


if __name__ == "__main__":
    main()
