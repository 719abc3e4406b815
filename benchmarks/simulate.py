"""Times `wordsdb simulate` from start to exit, and shows that its memory does not grow.

Usage: python benchmarks/simulate.py [--boards N ...] [--threads N] [--repeats N]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure(database: Path, boards: int, threads: int, seed: int) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes of one run."""
    options = {"--boards": boards, "--threads": threads, "--seed": seed, "--db": database}
    command = [sys.executable, "-m", "wordsdb", "simulate"]
    command += [str(part) for option in options.items() for part in option]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("wordsdb simulate failed")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, nargs="+", default=[100_000, 1_000_000, 4_000_000])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "simulate.duckdb"
        measure(database, 1000, options.threads, 0)  # makes the database and compiles the kernels
        print("| Boards | Wall time | CPU time | Peak memory |\n|---:|---:|---:|---:|")
        for boards in options.boards:
            runs = [measure(database, boards, options.threads, n) for n in range(options.repeats)]
            wall, cpu, peak = map(statistics.median, zip(*runs, strict=True))
            print(f"| {boards:,} | {wall:.1f} s | {cpu:.1f} s | {peak:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
