"""How much a file may hold. Each limit lies well above the largest real lists."""

from itertools import compress, count
from typing import IO

from wordsdb.basics.defaults import MAX_LIST_BYTES
from wordsdb.basics.errors import WordsDBError

MAX_BYTES = MAX_LIST_BYTES
MAX_ENTRIES = 20_000_000
MAX_FORMS = 50_000_000  # Lithuanian affixes give 38 million.
MAX_LINE_LENGTH = 10_000_000  # A whole tournament list may stand on one line.
MAX_WORD_LENGTH = 255
MAX_DEFINITION_LENGTH = 100_000
MAX_WRAPPINGS = 4


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise WordsDBError(f"it is over the limit of {MAX_BYTES >> 20} MB: split the file")


def check_count(number: int, things: str) -> None:
    if number > MAX_ENTRIES:
        raise WordsDBError(f"it is over the limit of {MAX_ENTRIES:,} {things}: split the file")


def read_bounded(stream: IO[bytes]) -> bytes:
    """All of a stream, refused as soon as it passes the limit: stated sizes may lie."""
    pieces = []
    size = 0
    while piece := stream.read(2**22):
        size += len(piece)
        check_size(size)
        pieces.append(piece)
    return b"".join(pieces)


def split_lines(text: str) -> list[str]:
    check_count(text.count("\n"), "lines")
    lines = text.split("\n")
    if not lines[-1]:
        lines.pop()
    too_long = map(MAX_LINE_LENGTH.__lt__, map(len, lines))
    if len(text) > MAX_LINE_LENGTH and (number := next(compress(count(1), too_long), None)):
        raise WordsDBError(
            f"line {number:,} is longer than the limit of {MAX_LINE_LENGTH:,} "
            "characters: put each word on a line of its own"
        )
    return lines
