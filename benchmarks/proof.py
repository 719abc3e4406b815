"""Times `wordsdb prove` on one thread. Needs a Unix.

The whole proof, beside its estimate, and perhaps beside another git revision:
    python -m benchmarks.proof --size 3x3 --at-least 500 [--words enable2k.txt] [--against REV]
The same sample of classes in both revisions:
    python -m benchmarks.proof --size 4x4 --at-least 3500 --against REV --classes 20
"""

import argparse
import json
import os
import shutil
from contextlib import chdir
from itertools import islice
from pathlib import Path
from typing import Any

import duckdb
import numpy as np

from benchmarks.measuring import PROJECT, WORDSDB, Cost, measure, scratch_folder, unpack_revision
from wordsdb.game.board import Size
from wordsdb.game.game_files import load_game
from wordsdb.prover.domain import Domain
from wordsdb.prover.estimate import draws
from wordsdb.prover.plan import Plan
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie


def wordsdb(*arguments: object) -> tuple[list[dict[str, Any]], Cost]:
    """Runs the wordsdb of the current folder."""
    output = Path(os.environ["WORDSDB_DB"]).with_suffix(".json")
    cost = measure([*WORDSDB, *arguments, "--format", "json"], stdout=output)
    return json.loads(output.read_text(encoding="utf-8")), cost


def question(options: argparse.Namespace) -> list[object]:
    """Imports the words, and returns the command of the proof."""
    if options.words:
        wordsdb("import", options.words, "--name", "measured")
    threshold = "--size", options.size, "--at-least", options.at_least
    return [
        "prove",
        *threshold,
        "--threads",
        1,
        "--dict",
        "measured" if options.words else "enable",
    ]


def whole_proof(options: argparse.Namespace, version: Path) -> float:
    """Returns its CPU seconds."""
    with scratch_folder(), chdir(version):
        prove = question(options)
        [estimate], _ = wordsdb(*prove, "--estimate")  # this also compiles the kernels
        rows, cost = wordsdb(*prove)
    print("now" if version == PROJECT else options.against)
    print("estimate: {cpu_seconds} s ({cpu_seconds_low} to {cpu_seconds_high})".format(**estimate))
    print(f"proof: {cost.cpu:.1f} s of CPU, {cost.megabytes:.0f} MB")
    print(f"boards: {len(rows)}, the best {max((row['score'] for row in rows), default=None)}")
    return cost.cpu


def paired_sample(options: argparse.Namespace, folder: Path) -> None:
    """Both versions resume a proof in which only the sampled classes are left to do."""
    other = unpack_revision(options.against, folder)
    database = Path(os.environ["WORDSDB_DB"])
    with chdir(other):
        prove = question(options)
        wordsdb("score-board", "aa/aa", *prove[-2:])  # records the game, beside the words' edition
    plan = stored_plan(database, Size.parse(options.size))
    sample = list(islice(draws(plan, 0), options.skip, options.skip + options.classes))
    numbers = [draw.number for draw in sample]
    leave_undone(database, plan, options.at_least, numbers)
    shutil.copy(database, unfinished := folder / "unfinished.duckdb")
    boards = []
    seconds = []
    for version in (other, PROJECT):
        shutil.copy(unfinished, database)
        with chdir(version):
            boards.append(wordsdb(*prove)[0])
        seconds.append(class_seconds(database, numbers))
    if boards[0] != boards[1]:
        raise SystemExit("the two versions list different boards")
    for number, then, now in zip(numbers, *seconds, strict=True):
        print(f"class {number}: {then:.2f} s at {options.against}, {now:.2f} s now")
    then, now = (np.array(seconds) / [draw.chance for draw in sample]).mean(axis=1) / 3600
    print(f"the whole proof: {then:.4g} hours, {now:.4g} now; ratio {now / then:.2f}")


def stored_plan(database: Path, size: Size) -> Plan:
    with duckdb.connect(database) as connection:
        rows = connection.sql("SELECT word FROM _words SEMI JOIN _scores USING (edition_id)")
        words = sorted(word for (word,) in rows.fetchall())
    return Plan(Domain(BatchSolver(Trie.of(words), load_game("boggle")), size))


def leave_undone(database: Path, plan: Plan, at_least: int, numbers: list[int]) -> None:
    """Stores a proof whose other classes pass for finished. The first covers for them all."""
    domain = plan.domain
    done = np.setdiff1d(plan.numbers, numbers)
    covered = len(domain.tiles) ** domain.size.cells - sum(map(plan.boards_covered, set(numbers)))
    with duckdb.connect(database) as connection:
        connection.execute(
            """INSERT INTO _proofs BY NAME SELECT edition_id, game_id, 1 AS proof_id, ? AS size,
                ? AS at_least, ? AS letters, ? AS buckets, ? AS classes, 'points' AS objective
                FROM _scores""",
            [str(domain.size), at_least, domain.letters, plan.to_json(), len(plan.numbers)],
        )
        connection.register("done", {"class": done})
        connection.execute(
            """INSERT INTO _proof_classes BY NAME SELECT edition_id, proof_id, class,
                CASE WHEN class = min(class) OVER () THEN ? ELSE '0' END AS boards,
                at_least AS threshold, 0 AS cpu_seconds FROM _proofs, done""",
            [str(covered)],
        )


def class_seconds(database: Path, numbers: list[int]) -> list[float]:
    with duckdb.connect(database) as connection:
        rows = connection.sql("SELECT class, cpu_seconds FROM _proof_classes WHERE cpu_seconds > 0")
        seconds = dict(rows.fetchall())
    return [seconds[number] for number in numbers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="3x3")
    parser.add_argument("--at-least", type=int, default=500)
    parser.add_argument("--words", type=os.path.abspath, help="by default, the built-in list")
    parser.add_argument("--against", metavar="REVISION", help="the version to compare with")
    parser.add_argument("--classes", type=int, help="compare on so many classes, and not all")
    parser.add_argument("--skip", type=int, default=100, help="the first draws served for tuning")
    options = parser.parse_args()
    if options.classes and not options.against:
        parser.error("--classes needs --against")
    with scratch_folder() as folder:
        if options.classes:
            paired_sample(options, folder)
        elif options.against:
            other = whole_proof(options, unpack_revision(options.against, folder))
            print(f"ratio {whole_proof(options, PROJECT) / other:.2f}")
        else:
            whole_proof(options, PROJECT)


if __name__ == "__main__":
    main()
