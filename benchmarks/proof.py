"""Times a whole `wordsdb prove` on one thread, beside its estimate. Needs a Unix.

python benchmarks/proof.py --size 3x3 --at-least 500 [--words enable2k.txt]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    rows: list[dict[str, Any]]
    cpu_seconds: float
    megabytes: float


def wordsdb(*arguments: str) -> Run:
    """Runs a command, and measures its process from start to exit."""
    command = [sys.executable, "-m", "wordsdb", *arguments, "--format", "json"]
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(process.returncode)
        output.seek(0)
        rows = json.load(output)
    return Run(rows, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT / 2**20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="3x3")
    parser.add_argument("--at-least", default="500")
    parser.add_argument("--words", help="a word list; by default, the built-in one")
    options = parser.parse_args()
    prove = ["prove", "--size", options.size, "--at-least", options.at_least, "--threads", "1"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDSDB_DB"] = str(Path(folder) / "proof.duckdb")
        if options.words:
            wordsdb("import", options.words, "--name", "measured")
            prove += ["--dict", "measured"]
        [estimate] = wordsdb(*prove, "--estimate").rows  # this also compiles the kernels
        proof = wordsdb(*prove)
    best = max((row["score"] for row in proof.rows), default=None)
    print("estimate: {cpu_seconds} s ({cpu_seconds_low} to {cpu_seconds_high})".format(**estimate))
    print(f"proof: {proof.cpu_seconds:.1f} s of CPU, {proof.megabytes:.0f} MB")
    print(f"boards: {len(proof.rows)}, the best {best}")


if __name__ == "__main__":
    main()
