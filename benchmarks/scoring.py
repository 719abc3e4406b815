"""Times `wordsdb score-board --boards` against a conventional C solver. Needs a C compiler.

Every figure has the start-up, a run on one board, taken off, and is the best of three runs
that take turns with those of whatever it is compared to.
"""

import argparse
import math
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks import measuring
from benchmarks.measuring import WORDSDB, Cost, least, measure, write_lines

SCORE = (*WORDSDB, "score-board", "--boards", "-", "--no-store", "--format", "csv")
Job = tuple[Sequence[object], list[str]]


def net_costs(jobs: Sequence[Job], folder: Path) -> list[Cost]:
    """Each command's cost on its boards. Its output is left in the folder as 0.out, 1.out, ..."""
    runs: list[tuple[list[Cost], list[Cost]]] = [([], []) for _ in jobs]
    for _ in range(3):
        for i, (command, boards) in enumerate(jobs):
            for costs, lines in zip(runs[i], (boards[:1], boards), strict=True):
                source = write_lines(folder / "boards.txt", lines)
                costs.append(measure(command, source, folder / f"{i}.out"))
    pairs = ((least(start_up), least(whole)) for start_up, whole in runs)
    return [Cost(b.wall - a.wall, b.cpu - a.cpu, b.megabytes) for a, b in pairs]


def against_c(label: str, boards: list[str], folder: Path) -> None:
    program, source = folder / "plain", Path(__file__).with_name("plain_solver.c")
    flags = ["-O3", "-march=native", f"-DN={math.isqrt(len(boards[0]))}"]
    subprocess.run(["cc", *flags, "-o", program, source], check=True)
    commands = [program, folder / "enable.txt"], [*SCORE, "--threads", 1], [*SCORE, "--threads", 2]
    plain, one, two = net_costs([(command, boards) for command in commands], folder)
    scores = [line.split(",")[3] for line in (folder / "1.out").read_text().splitlines()[1:]]
    if scores != (folder / "0.out").read_text().split():
        sys.exit(f"{label}: the two solvers disagree")
    print(
        f"{label:12} C {len(boards) / plain.cpu:9,.0f}/s  wordsdb {len(boards) / one.cpu:9,.0f}/s"
        f"  {plain.cpu / one.cpu:4.1f}x  two threads {one.wall / two.wall:.2f}x",
        flush=True,
    )


def with_special_tiles(board: str, random: Random) -> str:
    tiles = list(board)
    for cell, tile in zip(random.sample(range(25), 4), ("th", "a|o", "re-", "-ing"), strict=True):
        tiles[cell] = f"[{tile}]"
    return "".join(tiles)


def special_tiles(boards: list[str], random: Random, folder: Path) -> None:
    special = [with_special_tiles(board, random) for board in boards]
    blank = [board[:12] + "?" + board[13:] for board in boards]
    for game in ("boggle", "wordament"):
        command = [*SCORE, "--threads", 1, "--game", game]
        plain, *others = net_costs([(command, some) for some in (boards, special, blank)], folder)
        four, one = (cost.cpu / plain.cpu for cost in others)
        print(
            f"{game:12} time against plain 5x5: four special tiles {four:.2f}x, a blank {one:.1f}x"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of boards")
    count, random = int(100_000 * parser.parse_args().scale), Random(1)
    with measuring.scratch_folder() as folder:
        measure([*WORDSDB, "export", "enable", "-o", folder / "enable.txt"])
        against_c("random 4x4", measuring.uniform_boards(10 * count, random), folder)
        against_c("dice 4x4", measuring.dice_boards(5 * count, random), folder)
        against_c("rich 4x4", measuring.rich_boards(2 * count, random, 4), folder)
        against_c("rich 5x5", measuring.rich_boards(count // 2, random, 5), folder)
        special_tiles(measuring.dice_boards(count, random, "big-boggle"), random, folder)


if __name__ == "__main__":
    main()
