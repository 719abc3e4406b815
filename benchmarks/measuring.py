"""Runs commands and measures them, and makes the boards that benchmarks share."""

import os
import shutil
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from wordsdb.game.dice import builtin_dice

PROJECT = Path(__file__).resolve().parents[1]
WORDSDB = (sys.executable, "-m", "wordsdb")
# Linux gives a child its parent's peak memory to start from, so a small process does the forking.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, used = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
wall, cpu = time.perf_counter() - start, used.ru_utime + used.ru_stime
print(wall, cpu, used.ru_maxrss, file=open(sys.argv[1], "w"), flush=True)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder, which also holds the database of every command run meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        os.environ["WORDSDB_DB"] = str(Path(name) / "benchmark.duckdb")
        yield Path(name)


def unpack_revision(revision: str, folder: Path) -> Path:
    """Returns a new folder in `folder`, from which that git revision's wordsdb can be run."""
    archive = folder / "other.tar"
    unpacked = folder / "other"
    subprocess.run(["git", "archive", "--output", archive, revision], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, unpacked)
    return unpacked


def measure(
    command: Sequence[object], stdin: Path | None = None, stdout: Path | None = None
) -> Cost:
    with (
        tempfile.NamedTemporaryFile("r") as figures,
        Path(stdin or os.devnull).open("rb") as source,
        Path(stdout or os.devnull).open("wb") as sink,
    ):
        launch = [sys.executable, "-c", _LAUNCHER, figures.name, *map(str, command)]
        done = subprocess.run(launch, stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True)
        if done.returncode:
            sys.exit(f"{command} failed: {done.stderr}")
        wall, cpu, peak = map(float, figures.read().split())
    return Cost(wall, cpu, peak / (2**20 if sys.platform == "darwin" else 2**10))


def least(costs: Sequence[Cost]) -> Cost:
    """Other work on a machine only ever adds time."""
    return Cost(*map(min, zip(*costs, strict=True)))


def write_lines(path: Path, lines: Sequence[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def plain_solver(side: int, folder: Path) -> Path:
    """Builds the C solver for square boards of this side."""
    program = folder / "plain"
    source = Path(__file__).with_name("plain_solver.c")
    subprocess.run(["cc", "-O3", "-march=native", f"-DN={side}", "-o", program, source], check=True)
    return program


def uniform_boards(count: int, random: Random) -> list[str]:
    return ["".join(random.choices(string.ascii_lowercase, k=16)) for _ in range(count)]


def dice_boards(count: int, random: Random, dice: str = "boggle") -> list[str]:
    faces = builtin_dice()[dice]
    return ["".join(map(random.choice, random.sample(faces, len(faces)))) for _ in range(count)]


def rich_boards(count: int, random: Random, side: int) -> list[str]:
    """A board from the optimiser with three cells changed, like those that a search meets."""
    search = [*WORDSDB, "optimize", "--size", f"{side}x{side}", "--seconds", "4", "--seed", "1"]
    rows = subprocess.check_output([*search, "--format", "csv"], stderr=subprocess.DEVNULL)
    best = rows.decode().splitlines()[1].split(",")[0].replace("/", "")
    boards = []
    for _ in range(count):
        changes = {cell: random.choice(best) for cell in random.sample(range(len(best)), 3)}
        boards.append("".join(changes.get(cell, letter) for cell, letter in enumerate(best)))
    return boards
