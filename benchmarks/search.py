"""Times the search from random starts to the published record boards.

    python benchmarks/search.py enable2k.txt yawl.txt [--cases 4x4 5x5] [--seeds 10] [--threads 2]

Each list is known by its file name. The records are those of Dan Vanderkam's hybrid-boggle.
Loading and compiling are not timed.
"""

import argparse
import math
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple

from wordsdb.game.board import Size
from wordsdb.game.game_files import load_game
from wordsdb.optimizer.optimization import Search
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.schedule import Limits
from wordsdb.optimizer.space import Space
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie
from wordsdb.wordlists import default_name, read_word_lists


class Case(NamedTuple):
    word_list: str
    size: str
    objective: str
    record: int
    seconds: float  # allowed on two cores


CASES = {
    "3x3": Case("enable2k", "3x3", "points", 545, 1),
    "3x4": Case("enable2k", "3x4", "points", 1651, 1),
    "4x4": Case("enable2k", "4x4", "points", 3625, 5),
    "4x4-words": Case("enable2k", "4x4", "words", 1158, 5),
    "5x5": Case("enable2k", "5x5", "points", 10406, 45),
    "yawl-4x4": Case("yawl", "4x4", "points", 4540, 15),
    "yawl-5x5": Case("yawl", "5x5", "points", 13625, 120),
}


def seconds_to_record(space: Space, case: Case, seed: int, threads: int, cpu: bool) -> float:
    """Infinite if the record is not reached in the time allowed."""
    allowed = case.seconds * (2 if cpu else 1)
    clock = time.process_time if cpu else time.perf_counter
    started = clock()

    def watch(_: object) -> None:
        if clock() - started > allowed:
            raise TimeoutError

    try:
        Search(space, seed, 10, Limits(until=case.record)).run(threads, progress=watch)
    except TimeoutError:
        return math.inf
    return clock() - started


def table_row(name: str, times: list[float]) -> str:
    case, reached = CASES[name], sum(map(math.isfinite, times))
    spread = (statistics.median(times), min(times), max(times))
    shown = [f"{seconds:.2f}" if math.isfinite(seconds) else "missed" for seconds in spread]
    cells = [name, case.record, case.seconds, f"{reached} of {len(times)}", *shown]
    return "| " + " | ".join(map(str, cells)) + " |"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lists", nargs="+", type=Path, help="enable2k.txt, yawl.txt or both")
    parser.add_argument("--cases", nargs="+", choices=CASES, help="default: all that have a list")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument(
        "--cpu", action="store_true", help="count CPU time, and allow twice as much"
    )
    arguments = parser.parse_args()
    arguments.lists = {default_name(path): path for path in arguments.lists}
    possible = [name for name, case in CASES.items() if case.word_list in arguments.lists]
    arguments.cases = arguments.cases or possible
    if not possible or not set(arguments.cases) <= set(possible):
        parser.error("the cases need enable2k.txt, and those named yawl need yawl.txt")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print("| Search | Record | Limit, s | Reached | Median, s | Fastest | Slowest |")
    print("|---|---|---|---|---|---|---|")
    for name in arguments.cases:
        case = CASES[name]
        words = read_word_lists([arguments.lists[case.word_list]]).words
        solver = BatchSolver(Trie.of(words), load_game("boggle"))
        space = Space(solver, Problem(Size.parse(case.size), case.objective))
        Search(space, 0, 1, Limits(boards=1)).run(1)
        times = []
        for seed in seeds:
            times.append(seconds_to_record(space, case, seed, arguments.threads, arguments.cpu))
            print(f"{name}, seed {seed}: {times[-1]:.2f} s", file=sys.stderr)
        print(table_row(name, times), flush=True)


if __name__ == "__main__":
    main()
