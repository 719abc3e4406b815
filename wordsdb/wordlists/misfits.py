"""Lines that do not fit the shape in which a file was read, and so may hide words."""

import re
from collections.abc import Container

from wordsdb.basics.letters import has_letters
from wordsdb.wordlists.entries import bare

_TOLERATED = 0.05
# "yo-yo" and "ice cream" are entries, though no words. These signs belong to some other shape.
_STRUCTURE = re.compile(r'[=<>\[\]{}|\\/`",;:\t]|\s\s')
_SEVERAL_WORDS = re.compile(r"\w+(, \w+)+$|.* -> ")
_OPENS_A_LIST = re.compile(r"""[\w\s.:$\[\]<>]*(=[\s\[({]*["']+\w|[=( ]`\w+$)""")
_CLOSES_A_LIST = re.compile(r"""\s*\w+(`|"{3}|'{3})(\W|$)""")
_WORD_FIELD = re.compile(r"\W*word[=:]")


def spread(items: list[str]) -> list[str]:
    """About 500 items from all through a list. An odd step meets both lines of a pair."""
    return items[:: len(items) // 500 | 1]


def first_misfit(entries: list[str], also: Container[str] = ()) -> str | None:
    """An entry that holds more than one entry should; None if nearly all are sound."""
    misfits = [
        entry
        for entry in entries
        if entry in also or (_STRUCTURE.search(entry) and _STRUCTURE.search(bare(entry)))
        if has_letters(entry)
    ]
    is_stray = len(misfits) == 1 and not _SEVERAL_WORDS.match(misfits[0])
    return misfits[0] if len(misfits) > _TOLERATED * len(entries) and not is_stray else None


def word_in_code(lines: list[str]) -> str | None:
    """A word within source code, which would pass for a title, or in fields such as `word=cat`."""
    top, bottom = ([line[:200].rstrip() for line in part] for part in (lines[:20], lines[-3:]))
    opening, fields = (list(filter(sign.match, top)) for sign in (_OPENS_A_LIST, _WORD_FIELD))
    if len(fields) > 1 and len(fields) * 5 >= len(top):
        return fields[0]
    return opening[0] if len(opening) == 1 else next(filter(_CLOSES_A_LIST.match, bottom), None)
