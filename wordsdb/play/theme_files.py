"""Reads theme words: a line for each puzzle."""

import re
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError

_SEPARATOR = re.compile("[,;|\t，、]")
_NUMBERING = re.compile(r"^\s*(\d{1,4}[.):]|\d{1,4}\b(?!-)|[-*•]\s)")
_HEADER = re.compile(r"sep=.|(\W*((theme|word)s?|puzzle|day)[ _]?\d*)+\W*", re.IGNORECASE)


class Theme(NamedTuple):
    words: list[str]
    place: str = ""  # what a message about it starts with


def read_themes(text: str, name: str) -> list[Theme]:
    themes: list[Theme] = []
    for number, line in enumerate(text.split("\n"), 1):
        line, place = line.partition("#")[0].strip(), f"{name}, line {number}: "
        is_header = not themes and _HEADER.fullmatch(line[:200])
        if not is_header and (words := split_theme(_NUMBERING.sub("", line), place)):
            themes.append(Theme(words, place))
    if not themes:
        raise WordsDBError(f"{name} has no themes; write each puzzle's words on a line")
    return themes


def split_theme(line: str, place: str = "") -> list[str]:
    cells = [words for cell in _SEPARATOR.split(line) if (words := re.findall(r'[^\s"“”]+', cell))]
    if len(cells) > 1 and (phrase := next((words for words in cells if len(words) > 1), None)):
        raise WordsDBError(
            f"{place}{' '.join(phrase)[:80]!r} has a space; "
            "write it as one word, or put a comma between its words"
        )
    return [word for words in cells for word in words]
