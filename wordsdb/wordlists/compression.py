"""gzip, bzip2 and xz, known by their first bytes."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits

DAMAGED = "the archive is damaged or locked: get a new copy"
_OPENERS: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
}


def decompressed(data: bytes) -> bytes | None:
    """What lies within one layer of compression; None if there is no such layer."""
    for magic, opener in _OPENERS.items():
        if re.match(magic, data):
            try:
                with opener(io.BytesIO(data)) as stream:
                    return limits.read_bounded(stream)
            except (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError):
                raise WordsDBError(DAMAGED) from None
    return None
