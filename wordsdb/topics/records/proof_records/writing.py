"""Writes a proof's record: a line about the proof, and then each class followed by its boards."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import written_whole
from wordsdb.parallel.digest import loaded_digest
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_ledger import Ledger
from wordsdb.topics.records.proof_records.classes import Classes, written_buckets
from wordsdb.topics.records.proof_records.reading import is_finished_record
from wordsdb.topics.records.proof_records.record import FORMAT, VERSION, Words
from wordsdb.topics.records.stored_proofs import DoneClasses

_LINES_AT_ONCE = 10_000


class _OnlyTryingError(Exception):
    pass


def check_destination(path: Path) -> None:
    """Before long work: fails if the record could not be written there."""
    with suppress(_OnlyTryingError), written_whole(path):
        raise _OnlyTryingError


def write_record(path: Path, boards: ProofBoards, ledger: Ledger) -> None:
    if not ledger.is_finished and path.is_file() and is_finished_record(path):
        raise WordsDBError(
            f"{path} has a finished record, and this proof is unfinished; "
            "write to another file, or finish the proof without `export`"
        )
    lines = _lines(boards, ledger)
    is_packed = path.suffix.lower() == ".gz"
    with (
        written_whole(path) as draft,
        draft.open("wb") as plain,
        gzip.GzipFile("", "wb", 6, plain, mtime=0) if is_packed else nullcontext(plain) as file,
    ):
        while some := "".join(islice(lines, _LINES_AT_ONCE)):
            file.write(some.encode())


def _lines(boards: ProofBoards, ledger: Ledger) -> Iterator[str]:
    cells, scored = boards.ranked(ledger.found)
    best = int(boards.values(scored)[0]) if len(cells) else None
    yield json.dumps(_heading(boards, ledger, best, len(cells)), ensure_ascii=False) + "\n"
    # No class is stored with a board, but the buckets say which one holds it.
    numbers = Classes(boards, ledger.plan.buckets).of_boards(cells)
    columns = (column.tolist() for column in (*scored, numbers))
    by_class = defaultdict(list)
    for text, score, word_count, number in zip(boards.texts(cells), *columns, strict=True):
        board = json.dumps(text.decode(), ensure_ascii=False)
        by_class[number].append(
            f'{{"board": {board}, "score": {score}, "word_count": {word_count}, '
            f'"class": {number}}}\n'
        )
    for number, line in _class_lines(ledger.done):
        yield line
        yield from by_class.pop(number, ())
    yield from chain.from_iterable(by_class.values())  # of classes that are not finished


def _class_lines(done: DoneClasses) -> Iterator[tuple[int, str]]:
    order = np.argsort(done.numbers)
    columns = done.numbers, done.thresholds, done.cpu_seconds, done.codes
    rows = zip(*(np.array(column)[order].tolist() for column in columns), strict=True)
    for number, threshold, seconds, code in rows:
        cost = f'"cpu_seconds": {seconds:.4f}, "code": {code}'
        yield number, f'{{"class": {number}, "threshold": {threshold}, {cost}}}\n'


def _heading(boards: ProofBoards, ledger: Ledger, best: int | None, listed: int) -> dict[str, Any]:
    question = boards.question
    dictionary = question.dictionary
    return {
        "format": FORMAT,
        "version": VERSION,
        "claim": {
            "status": "proven" if ledger.is_finished else "unfinished",
            "size": str(question.size),
            "fixed": question.pattern,
            "objective": question.objective,
            "at_least": question.at_least,
            "best": best,
        },
        "dictionary": {field: getattr(dictionary, field) for field in Words._fields},
        "game": {"name": question.game.name, "rules": json.loads(question.game.rules)},
        "classes": len(ledger.done),
        "boards": listed,
        "code": ledger.done.digests,
        "exported_by": loaded_digest(),
        "buckets": written_buckets(boards, ledger.plan.buckets),
    }
