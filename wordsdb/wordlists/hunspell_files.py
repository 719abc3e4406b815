"""Finds the .aff file of a Hunspell dictionary."""

import re
from collections.abc import Callable

from wordsdb.basics.errors import WordsDBError


def find_affix_file(
    name: str, exists: Callable[[str], bool], read: Callable[[str], bytes]
) -> bytes | None:
    """The .aff that goes with a .dic, in a folder or an archive; None for another file."""
    if name.lower().endswith(".aff"):
        raise WordsDBError("it holds Hunspell's rules: name only the .dic file beside it")
    dic = re.fullmatch(r"(?is)(.*)\.dic(\.gz|\.bz2|\.xz|)", name)
    found = [dic[1] + end for end in (".aff", ".AFF") if exists(dic[1] + end)] if dic else []
    try:
        return read(found[0]) if found else None
    except WordsDBError as error:
        raise WordsDBError(f"its .aff file: {error}") from None
