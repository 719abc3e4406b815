"""Cuts a file, a pipe or a sequence of boards into runs of whole lines, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import BinaryIO

import numpy as np

from wordsdb.basics.pipes import is_ready
from wordsdb.basics.text_files import encoding_of
from wordsdb.game.batch import code_points
from wordsdb.game.parsing import MAX_TEXT

RUN_BYTES = 1 << 18
_RUN_BOARDS = 1 << 14
_PATIENCE_SECONDS = 0.1
_ASCII_SAMPLE = 1024  # enough to show the zeros of UTF-16


@dataclass(frozen=True)
class Run:
    """Whole lines. `pause` is set if no more input is ready, so results should not wait."""

    text: str
    pause: bool = False
    fault: tuple[int, str] | None = None
    """The line of the input at which reading must stop, and why."""

    @cached_property
    def line_count(self) -> int:
        return int(np.count_nonzero(code_points(self.text) == ord("\n")))  # faster than str.count


def runs_of_boards(boards: Iterable[str]) -> Iterator[Run]:
    """One line for each item, so that a line number is the item's place."""
    remaining = iter(boards)
    while some := list(islice(remaining, _RUN_BOARDS)):
        yield Run("".join(_on_one_line(board) + "\n" for board in some))


def _on_one_line(board: str) -> str:
    """Tabs stay, since they mark a spreadsheet's empty cells."""
    return re.sub(r" *[\r\n][\r\n ]*", "/", board.strip(" \r\n"))


def runs_of_file(file: BinaryIO) -> Iterator[Run]:
    decoder = None
    rest = ""
    ended = False
    while not ended:
        data, pause, ended = _read_some(file)
        if decoder is None:
            decoder = _decoder_for(data)
        lines, line_feed, rest = (rest + decoder.decode(data, final=ended)).rpartition("\n")
        lines += line_feed
        if ended or len(rest) > MAX_TEXT:  # no board is that long, and the parser will say so
            if rest:
                lines += rest.removesuffix("\x1a") + "\n"
            rest = ""
        if lines:
            yield Run(lines, pause)


def _decoder_for(start: bytes) -> io.IncrementalNewlineDecoder:
    """What cannot be decoded becomes a sign that is no tile, so the parser names its line."""
    # Telling the encoding of a whole run would take longer than scoring it.
    encoding = encoding_of(start[:_ASCII_SAMPLE] if start.isascii() else start)
    encoding = "utf-8-sig" if encoding in (None, "ascii", "utf-8") else str(encoding)
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    return io.IncrementalNewlineDecoder(decoder, translate=True)


def _read_some(file: BinaryIO) -> tuple[bytes, bool, bool]:
    """A full run or what there is, whether the writer paused, and whether the input ended."""
    read = getattr(file, "read1", file.read)
    data = b""
    while len(data) < RUN_BYTES:
        if not (more := read(RUN_BYTES - len(data))):
            return data, False, True
        data += more
        if not is_ready(file, _PATIENCE_SECONDS):
            return data, True, False
    return data, False, False
