"""Finds the .aff file of a Hunspell dictionary."""

import re
from collections.abc import Callable

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.compression import decompressed

_NAME = re.compile(r"(.*)\.(dic|aff)(\.gz|\.bz2|\.xz|)", re.IGNORECASE | re.DOTALL)
_PACKINGS = ("", ".gz", ".bz2", ".xz", ".GZ", ".BZ2", ".XZ")


def find_affix_file(
    name: str, exists: Callable[[str], bool], read: Callable[[str], bytes]
) -> bytes | None:
    """The unpacked .aff that goes with a .dic, in a folder or an archive; None for another file."""
    parts = _NAME.fullmatch(name)
    if parts is None:
        return None
    base, kind, own_packing = parts.groups()
    if kind.lower() == "aff":
        raise WordsDBError("it holds Hunspell's rules: name only the .dic file beside it")
    packings = (own_packing, *_PACKINGS)
    names = (base + end + packing for packing in packings for end in (".aff", ".AFF", ".Aff"))
    found = next(filter(exists, names), None)
    if found is None:
        return None
    try:
        data = read(found)
        unpacked = decompressed(data)
    except WordsDBError as error:
        raise error.reworded(f"its .aff file: {error}") from None
    return data if unpacked is None else unpacked
