"""Decodes the files that people write by hand: games, dice, boards and played words."""

import codecs
import select
from pathlib import Path
from typing import BinaryIO

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import open_input

MAX_SMALL_FILE = 16 << 20


def marked_encoding(start: bytes) -> str:
    """UTF-8, unless a file's first bytes show UTF-16."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2] and start[:2].strip(b"\0"):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decode_small_text(data: bytes, name: str) -> str:
    """The text, with line feeds. What is not Unicode is taken as Windows-1252."""
    if len(data) > MAX_SMALL_FILE:
        raise WordsDBError(f"{name} is over {MAX_SMALL_FILE >> 20} MB; is it the right file?")
    try:
        text = data.decode(marked_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise WordsDBError(f"{name} is not a text file; save it as plain text in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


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
