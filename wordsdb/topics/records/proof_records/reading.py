"""Reads a proof's record, which may come from anyone. Only its form is checked here."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from types import NoneType
from typing import Any, TextIO

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import open_input
from wordsdb.basics.progress import Progress, Step
from wordsdb.basics.text_files import cannot_read
from wordsdb.game.board import Size
from wordsdb.game.game_files import game_from
from wordsdb.game.rules import Game
from wordsdb.optimizer.problem import OBJECTIVES, parse_fixed
from wordsdb.prover.tasks import MAX_LISTED
from wordsdb.topics.records.proof_records.classes import MAX_CLASSES
from wordsdb.topics.records.proof_records.record import FORMAT, VERSION, ListedBoard, Record, Words
from wordsdb.topics.records.stored_proofs import DoneClasses

Fields = dict[str, tuple[type, ...]]

_LONGEST_HEADING = 1 << 20
_LONGEST_LINE = 20_000
_SPARE_LINES = 1000  # blank ones
_MOST_DIGESTS = 1000
_LINES_TO_A_STEP = 50_000
_REMEDY = "get a whole, unchanged copy of the record"
_DIGEST = re.compile("[0-9a-f]{64}")
_HEADING: Fields = {
    "format": (str,),
    "version": (int,),
    "claim": (dict,),
    "dictionary": (dict,),
    "game": (dict,),
    "classes": (int,),
    "boards": (int,),
    "code": (list,),
    "exported_by": (str, NoneType),
    "buckets": (list,),
}
_CLAIM: Fields = {
    "status": (str,),
    "size": (str,),
    "fixed": (str, NoneType),
    "objective": (str,),
    "at_least": (int, NoneType),
    "best": (int, NoneType),
}
_WORDS: Fields = {"name": (str,), "word_count": (int,), "checksum": (str,), "fold": (str, NoneType)}
_GAME: Fields = {"name": (str,), "rules": (dict,)}
_CLASS: Fields = {"class": (int,), "threshold": (int,), "cpu_seconds": (float, int), "code": (int,)}
_BOARD: Fields = {"board": (str,), "score": (int,), "word_count": (int,), "class": (int,)}
# A class as it is written, which is read several times as fast without the JSON parser.
_USUAL_CLASS = re.compile(
    r'{"class": (N), "threshold": (N), "cpu_seconds": (N\.N), "code": (N)}\n'.replace(
        "N", "[0-9]{1,18}"
    )
)


def read_record(path: Path, progress: Progress) -> Record:
    try:
        with open_input(path) as file:
            return _Reader(path, _as_text(file)).record(progress)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise WordsDBError(f"{path} is cut off or damaged; {_REMEDY}") from None
    except OSError as error:
        raise cannot_read(path, error) from None


def is_finished_record(path: Path) -> bool:
    """By its first line alone."""
    with suppress(OSError, EOFError, zlib.error, WordsDBError), open_input(path) as file:
        return _empty_record(_Reader(path, _as_text(file)).heading()).is_finished
    return False


def _as_text(file: Any) -> TextIO:
    """What does not decode stays in the text, where it spoils its own line."""
    if file.peek(2).startswith(b"\x1f\x8b"):
        file = gzip.GzipFile(fileobj=file)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")


class _Reader:
    def __init__(self, path: Path, file: TextIO) -> None:
        self._path = path
        self._file = file
        self._line = 0

    def record(self, progress: Progress) -> Record:
        heading = self.heading()
        try:
            record = _empty_record(heading)
            self._fill(record, heading["classes"], heading["boards"], progress)
        except WordsDBError as error:
            cause = str(error).partition("; ")[0]
            raise WordsDBError(f"{self._path}, line {self._line:,}: {cause}; {_REMEDY}") from None
        for kind, rows in (("classes", record.classes), ("boards", record.boards)):
            if len(rows) != heading[kind]:
                raise WordsDBError(
                    f"{self._path} has been cut off or changed, since it has {len(rows):,} {kind} "
                    f"and its first line counts {heading[kind]:,}; {_REMEDY}"
                )
        return record

    def heading(self) -> dict[str, Any]:
        text = next(self._lines(_LONGEST_HEADING, _SPARE_LINES), "")
        heading = _parsed(text)
        if heading is None and f'"{FORMAT}"' in text[:100]:
            raise WordsDBError(f"{self._path} is cut off or damaged in its first line; {_REMEDY}")
        if heading is None or heading.get("format") != FORMAT:
            raise WordsDBError(
                f"{self._path} does not begin as a proof's record does; "
                "give a file as `export` wrote it"
            )
        if heading.get("version") != VERSION:
            raise WordsDBError(
                f"{self._path} is not a record of version {VERSION}; check it with a newer wordsdb"
            )
        return heading

    def _fill(self, record: Record, classes: int, boards: int, progress: Progress) -> None:
        done = record.classes
        most = 2 * (classes + boards + _SPARE_LINES)
        for text in self._lines(_LONGEST_LINE, most):
            if usual := _USUAL_CLASS.fullmatch(text):
                _add_class(done, int(usual[1]), int(usual[2]), float(usual[3]), int(usual[4]))
            elif (row := _parsed(text)) is None:
                raise WordsDBError("it is cut off or damaged")
            elif "board" in row:
                record.boards.append(ListedBoard._make([*_values(row, _BOARD), self._line]))
            else:
                _add_class(done, *_values(row, _CLASS))
            if self._line % _LINES_TO_A_STEP == 0:
                progress(Step("Reading", len(done) + len(record.boards), classes + boards))
        if self._line > most:
            raise WordsDBError("there are more lines than the first one counts")

    def _lines(self, longest: int, most: int) -> Iterator[str]:
        """Those that are not blank, until past line `most`. One that is too long is no JSON."""
        while self._line <= most and (text := self._file.readline(longest)):
            self._line += 1
            if len(text) == longest:
                yield "too long"
            elif text.strip(" \t\n\x1a"):
                yield text


def _add_class(done: DoneClasses, number: int, threshold: int, seconds: float, code: int) -> None:
    _require(code < len(done.digests), "code")
    done.add(number, threshold, seconds, done.digests[code])


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        row = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return row if isinstance(row, dict) else None


def _values(row: dict[str, Any], fields: Fields) -> list[Any]:
    """In the order of `fields`. Every number is one that the database can hold."""
    if row.keys() != fields.keys():
        odd = min(row.keys() ^ fields.keys())
        raise WordsDBError(f"{odd[:40]!r} is {'missing' if odd in fields else 'no field of it'}")
    values = []
    for name, kinds in fields.items():
        value = row[name]
        kind = type(value)
        if kind not in kinds or (kind in (int, float) and not 0 <= value < 1 << 63):
            _require(False, name)
        values.append(value)
    return values


def _require(is_sound: object, name: str) -> None:
    if not is_sound:
        raise WordsDBError(f"{name!r} has a value that it cannot have")


def _empty_record(heading: dict[str, Any]) -> Record:
    _values(heading, _HEADING)
    status, written_size, pattern, objective, at_least, best = _values(heading["claim"], _CLAIM)
    words = Words(*_values(heading["dictionary"], _WORDS))
    digests = heading["code"]
    buckets = heading["buckets"]
    _require(status in ("proven", "unfinished"), "status")
    _require(objective in OBJECTIVES, "objective")
    _require(at_least != 0, "at_least")
    _require(_DIGEST.fullmatch(words.checksum), "checksum")
    _require(len(words.name) < 200 and words.name.isprintable(), "name")
    _require(words.fold is None or re.fullmatch(r"[\w-]{1,20}", words.fold), "fold")
    _require(heading["classes"] <= MAX_CLASSES, "classes")
    _require(heading["boards"] <= MAX_LISTED, "boards")
    _require(len(digests) <= _MOST_DIGESTS and all(map(_is_digest, digests)), "code")
    _require(
        all(type(cell) is list and set(map(type, cell)) == {str} for cell in buckets), "buckets"
    )
    game = _game(*_values(heading["game"], _GAME))
    size = Size.parse(written_size[:20])
    _, fixed = parse_fixed([] if pattern is None else pattern, game.qu, size, size)
    claim = status == "proven", size, fixed, objective, at_least, best
    return Record(*claim, words, game, buckets, DoneClasses(digests), [])


def _is_digest(value: object) -> bool:
    return value is None or (isinstance(value, str) and bool(_DIGEST.fullmatch(value)))


def _game(name: str, rules: dict[str, Any]) -> Game:
    _require(re.fullmatch(r"[\w. -]{1,255}(@[0-9]{1,9})?", name), "name")
    _require(rules.keys().isdisjoint(("name", "description", "size", "dice")), "rules")
    return replace(game_from(rules, name), name=name)
