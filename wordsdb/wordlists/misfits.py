"""Lines that do not fit the shape in which a file was read, and so may hide words."""

import re
from collections.abc import Container

from wordsdb.wordlists.entries import bare

_TOLERATED = 0.05
# "yo-yo" and "ice cream" are entries, though no words. These signs belong to some other shape.
_STRUCTURE = re.compile(r'[=<>\[\]{}|\\/`",;:\t]|\s\s')
_LETTER = re.compile(r"[^\W\d_]")
_OPENS_A_LIST = re.compile(r"""[\w\s.:$\[\]<>]*=[\s\[({]*(`|"{1,3}|'{1,3})\w""")


def spread(items: list[str]) -> list[str]:
    """About 500 items from all through a list. An odd step meets both lines of a pair."""
    return items[:: len(items) // 500 | 1]


def first_misfit(entries: list[str], also: Container[str] = ()) -> str | None:
    """An entry that holds more than one entry should; None if nearly all are sound."""
    misfits = [
        entry
        for entry in entries
        if entry in also or (_STRUCTURE.search(entry) and _STRUCTURE.search(bare(entry)))
        if _LETTER.search(entry)
    ]
    return misfits[0] if len(misfits) > max(1, _TOLERATED * len(entries)) else None


def word_in_code(lines: list[str]) -> str | None:
    """A line of source code on which the first word stands. It would pass for a title."""
    return next((line for line in lines[:20] if _OPENS_A_LIST.match(line[:200])), None)
