"""Cuts a file, a pipe or a sequence of boards into runs of whole lines, in bounded memory."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from typing import BinaryIO

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.basics.text_files import encoding_of, is_ready
from wordsdb.game.batch import code_points
from wordsdb.game.board import MAX_SIDE, Size
from wordsdb.game.board_lines import is_ignored
from wordsdb.game.parsing import MAX_TEXT, SCORE, SIZE_LINE, parse_board
from wordsdb.game.rules import Game

RUN_BYTES = 1 << 18
_RUN_BOARDS = 1 << 14
_PATIENCE_SECONDS = 0.1
_HEADER = re.compile(r'\s*"?board"?(?:[,;\t ].*)?\n', re.IGNORECASE)
_CONTENT = re.compile(r"^[ \t]*[^#\s]", re.MULTILINE)
_AFTER_FIRST_FIELD = re.compile(r"[,;\t ].*")


@dataclass(frozen=True)
class Run:
    """Whole lines. `pause` is set if no more input is ready, so results should not wait."""

    text: str
    pause: bool = False

    @cached_property
    def line_count(self) -> int:
        return int(np.count_nonzero(code_points(self.text) == ord("\n")))  # faster than str.count


def runs_of_boards(boards: Iterable[str]) -> Iterator[Run]:
    """One line for each item, so that a line number is the item's place."""
    remaining = iter(boards)
    while some := list(islice(remaining, _RUN_BOARDS)):
        yield Run("".join(re.sub(r"\s*[\r\n]\s*", "/", board.strip()) + "\n" for board in some))


def regrouped(
    runs: Iterator[Run],
    game: Game,
    size: Size | None,
    progress: Progress,
    language: str | None = None,
) -> Iterator[Run]:
    """A board to a line, from a table whose first column is `board`, or from rows of grids."""
    first = next(runs, None)
    while first and not _CONTENT.search(first.text) and (more := next(runs, None)):
        first = Run(first.text + more.text, more.pause)
    if first is None:
        return
    if header := _HEADER.match(first.text):
        _notice_other_game(first.text, game, progress)
        first = replace(first, text="\n" * header[0].count("\n") + first.text[header.end() :])
        for run in chain([first], runs):
            yield replace(run, text=_AFTER_FIRST_FIELD.sub("", run.text))
    elif _is_grid(first.text, partial(_size_of, qu=game.qu, language=language), size, progress):
        yield from _joined_rows(chain([first], runs), size)
    else:
        yield from chain([first], runs)


def _notice_other_game(table: str, game: Game, progress: Progress) -> None:
    header, row = (re.split(r'[,;"\s]+', line) for line in f"{table.strip()}\n".split("\n", 2)[:2])
    if (named := dict(zip(header, row, strict=False)).get("game", game.name)) != game.name:
        progress(Step(f"Scoring as {game.name}, though the table says {named}; see `game`."))


def runs_of_file(file: BinaryIO) -> Iterator[Run]:
    decoder, rest, ended = None, "", False
    while not ended:
        data, pause, ended = _read_some(file)
        if decoder is None:
            decoder = _decoder_for(data)
        lines, line_feed, rest = (rest + decoder.decode(data, final=ended)).rpartition("\n")
        lines += line_feed
        if ended or len(rest) > MAX_TEXT:  # no board is that long, and the parser will say so
            lines, rest = lines + rest.removesuffix("\x1a") + "\n" * bool(rest), ""
        if lines:
            yield Run(lines, pause)


def _decoder_for(start: bytes) -> io.IncrementalNewlineDecoder:
    """What cannot be decoded becomes a sign that is no tile, so the parser names its line."""
    encoding = encoding_of(start)
    encoding = "utf-8-sig" if encoding in (None, "utf-8") else str(encoding)
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    return io.IncrementalNewlineDecoder(decoder, translate=True)


def _read_some(file: BinaryIO) -> tuple[bytes, bool, bool]:
    """A full run or what there is, whether the writer paused, and whether the input ended."""
    read, data = getattr(file, "read1", file.read), b""
    while len(data) < RUN_BYTES:
        if not (more := read(RUN_BYTES - len(data))):
            return data, False, True
        data += more
        if not is_ready(file, _PATIENCE_SECONDS):
            return data, True, False
    return data, False, False


def _is_grid(
    text: str,
    size_of: Callable[[str, Size | None], Size | None],
    size: Size | None,
    progress: Progress,
) -> bool:
    """Whether the first lines are the rows of one board rather than a board each."""
    lines = [line for line in text.split("\n", 200)[:200] if not line.lstrip().startswith("#")]
    block = "\n".join(map(str.strip, lines)).strip().split("\n\n")[0].split("\n")
    if SIZE_LINE.fullmatch(block[0]):
        return True
    block = block[: size.rows] if size else block
    if len(block) < 2 or "/" in "".join(block) or SCORE.search(block[0]):
        return False
    together, alone = size_of("\n".join(block), size), size_of(block[0], size)
    if size or alone != (2, 2) or any(size_of(line, None) != alone for line in block):
        return together is not None and alone is None
    if len(block) >= MAX_SIDE:
        raise WordsDBError(
            "lines of four tiles may be rows or 2x2 boards; say which with `size`, such as 4x4"
        )
    progress(Step("Reading lines of four as rows of a board; `size='2x2'` reads each as its own."))
    return True


def _size_of(text: str, size: Size | None, qu: bool, language: str | None) -> Size | None:
    try:
        return parse_board(text, qu, size, language).size
    except WordsDBError:
        return None


def _joined_rows(runs: Iterable[Run], size: Size | None) -> Iterator[Run]:
    """Moves each grid's rows onto its first line, and leaves the others empty."""
    block: list[str] = []
    held = wanted = 0
    for run in chain(runs, [Run("#\n")]):
        lines = []
        for line in run.text.split("\n")[:-1]:
            if heads := bool(SIZE_LINE.fullmatch(line)):  # It also ends the grid above.
                lines.append("/".join(block) + "\n" * held)
                block, held = [], 0
            if not block:
                wanted = (size.rows if size else MAX_SIDE + 1) + heads
            block += [] if is_ignored(line) else [line]
            held += 1
            awaits_rows = len(block) == 1 and not line.strip() and SIZE_LINE.fullmatch(block[0])
            if (is_ignored(line) and not awaits_rows) or len(block) == wanted:
                lines.append("/".join(block) + "\n" * held)
                block, held = [], 0
        if text := "".join(lines):
            yield Run(text, run.pause)
