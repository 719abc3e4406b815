"""Times `wordsdb score-board --boards` against a conventional C solver. Needs a C compiler.

Commands take turns, in runs of about the same length, so that a machine whose speed drifts slows
them alike. Each figure is the median and the range over those rounds, with the start-up, a run
on one board, taken off.
"""

import argparse
import math
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks import measuring
from benchmarks.measuring import WORDSDB, Cost, measure, write_lines

SCORE = (*WORDSDB, "score-board", "--boards", "-", "--no-store", "--format", "csv")
ROUNDS = 7
Job = tuple[Sequence[object], list[str]]


def costs_per_board(jobs: Sequence[Job], folder: Path) -> list[list[Cost]]:
    """Each command's cost in each round. Its output is left in the folder as 0.out, 1.out, ..."""
    runs: list[tuple[list[Cost], list[Cost]]] = [([], []) for _ in jobs]
    for _ in range(ROUNDS):
        for i, (command, boards) in enumerate(jobs):
            for costs, lines in zip(runs[i], (boards[:1], boards), strict=True):
                source = write_lines(folder / "boards.txt", lines)
                costs.append(measure(command, source, folder / f"{i}.out"))
    return [
        [net(whole, start_ups, len(boards)) for whole in wholes]
        for (start_ups, wholes), (_, boards) in zip(runs, jobs, strict=True)
    ]


def net(whole: Cost, start_ups: list[Cost], boards: int) -> Cost:
    wall, cpu, _ = map(statistics.median, zip(*start_ups, strict=True))
    return Cost((whole.wall - wall) / boards, (whole.cpu - cpu) / boards, whole.megabytes)


def ratio(slow: list[Cost], fast: list[Cost], clock: str = "cpu") -> str:
    ratios = [getattr(a, clock) / getattr(b, clock) for a, b in zip(slow, fast, strict=True)]
    return f"{statistics.median(ratios):.1f}x ({min(ratios):.1f} to {max(ratios):.1f})"


def rate(costs: list[Cost]) -> str:
    return f"{1 / statistics.median(cost.cpu for cost in costs):9,.0f}/s"


def against_c(label: str, boards: list[str], folder: Path) -> None:
    in_c = [measuring.plain_solver(math.isqrt(len(boards[0])), folder), folder / "enable.txt"]
    jobs: list[Job] = [(in_c, boards[: len(boards) // 6])]
    jobs += [([*SCORE, "--threads", threads], boards) for threads in (1, 2)]
    plain, one, two = costs_per_board(jobs, folder)
    measure(in_c, write_lines(folder / "boards.txt", boards), folder / "0.out")
    expected = (folder / "0.out").read_text().split()
    for output in ("1.out", "2.out"):
        rows = (folder / output).read_text().splitlines()[1:]
        if [row.split(",")[3] for row in rows] != expected:
            sys.exit(f"{label}: the two solvers disagree")
    print(
        f"{label:12} C {rate(plain)}  wordsdb {rate(one)}  {ratio(plain, one)}"
        f"  two threads {ratio(one, two, 'wall')}",
        flush=True,
    )


def with_special_tiles(board: str, random: Random) -> str:
    tiles = list(board)
    for cell, tile in zip(random.sample(range(25), 4), ("th", "a|o", "re-", "-ing"), strict=True):
        tiles[cell] = f"[{tile}]"
    return "".join(tiles)


def special_tiles(boards: list[str], random: Random, folder: Path) -> None:
    special = [with_special_tiles(board, random) for board in boards]
    for game in ("boggle", "wordament"):
        command = [*SCORE, "--threads", 1, "--game", game]
        plain, four = costs_per_board([(command, boards), (command, special)], folder)
        print(f"{game:12} 5x5: four tiles {ratio(four, plain)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of boards")
    count = int(100_000 * parser.parse_args().scale)
    random = Random(1)
    with measuring.scratch_folder() as folder:
        measure([*WORDSDB, "export", "enable", "-o", folder / "enable.txt"])
        against_c("random 4x4", measuring.uniform_boards(15 * count, random), folder)
        against_c("dice 4x4", measuring.dice_boards(8 * count, random), folder)
        against_c("rich 4x4", measuring.rich_boards(3 * count, random, 4), folder)
        against_c("rich 5x5", measuring.rich_boards(count, random, 5), folder)
        halves = [measuring.dice_boards(count, random, dice) for dice in ("big-boggle", "boggle")]
        against_c("dice 6x6", [(a + b)[:36] for a, b in zip(*halves, strict=True)], folder)
        against_c("rich 6x6", measuring.rich_boards(count // 3, random, 6), folder)
        special_tiles(measuring.dice_boards(2 * count, random, "big-boggle"), random, folder)


if __name__ == "__main__":
    main()
