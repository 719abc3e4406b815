"""From bytes to text, for word lists, boards, games, dice and played words alike."""

import re
import select
from functools import partial
from pathlib import Path
from typing import BinaryIO

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import open_input

MAX_SMALL_FILE = 16 << 20
# Few files are in these, and with them chardet misreads many more short lists.
_RARE_ENCODINGS = (
    "utf-7 hz johab cp273 cp424 cp500 cp875 cp1026 cp1140 cp775 cp857 cp860 cp861 cp863 cp865 "
    "iso8859-3 iso8859-4 iso8859-10 iso8859-14 hp-roman8 mac-iceland mac-latin2 mac-turkish cp862"
)
# Windows, ISO and KOI8 encodings set a capital 32 from its small letter, as ASCII does.
_OTHER_CASE = bytes(byte ^ 32 if byte >= 0xC0 else byte for byte in range(256)).swapcase()


def encoding_of(data: bytes) -> str | None:
    """The encoding of a file or of its first block; None if it is not text."""
    if _is_utf8(data):  # Loading chardet takes longer than reading most lists.
        return "utf-8"
    import chardet

    # chardet learnt from prose, and knows a list in capitals only once its case is swapped.
    eras = chardet.EncodingEra
    cases = {eras.ALL: data, eras.MODERN_WEB | eras.LEGACY_ISO: data.translate(_OTHER_CASE)}
    detect = partial(chardet.detect, max_bytes=len(data), prefer_superset=True, compat_names=False)
    rare = _RARE_ENCODINGS.split()
    guesses = (detect(cases[era], encoding_era=era, exclude_encodings=rare) for era in cases)
    return max(guesses, key=lambda guess: guess["confidence"])["encoding"]


def _is_utf8(data: bytes) -> bool:
    """A damaged line leaves it UTF-8, so that the line is named and the rest is not garbled."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    sound = damaged and len(text) - len(text.encode("ascii", "ignore")) - damaged
    return sound >= damaged and len(re.findall("[\0-\b]", text[:4096].rstrip("\0"))) < 2


def decode(data: bytes, encoding: str | None, remedy: str) -> str:
    """The text, with every kind of line end as a line feed. `encoding_of` gives the encoding."""
    if encoding is None:
        raise WordsDBError(f"it is not text: {remedy}")
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        line = max(before.count(b"\n"), before.count(b"\r")) + 1
        raise WordsDBError(f"line {line:,} is not valid {encoding}: {remedy}") from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def decode_small_text(data: bytes, name: str) -> str:
    if len(data) > MAX_SMALL_FILE:
        raise WordsDBError(f"{name} is over {MAX_SMALL_FILE >> 20} MB; is it the right file?")
    encoding = encoding_of(data)
    is_binary = encoding == "utf-8" and b"\0" in data
    try:
        return decode(data, None if is_binary else encoding, "save it as a text file in UTF-8")
    except WordsDBError as error:
        raise WordsDBError(f"{name}: {error}") from None


def read_small_text(path: Path) -> str:
    try:
        with open_input(path) as file:
            return decode_small_text(file.read(MAX_SMALL_FILE + 1), str(path))
    except OSError as error:
        raise cannot_read(path, error) from None


def cannot_read(path: Path, error: OSError) -> WordsDBError:
    return WordsDBError(f"cannot read {path}: {error.strerror}; check the path")


def is_ready(file: BinaryIO, seconds: float) -> bool:
    """Whether reading would not have to wait longer than this."""
    try:
        return bool(select.select([file], [], [], seconds)[0])
    except (OSError, ValueError, TypeError):  # not a file that can be watched
        return True
