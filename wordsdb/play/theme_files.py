"""Reads theme words: a line for each puzzle."""

import re
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError

_SEPARATOR = re.compile("[,;|\t，、]")
_NUMBERING = re.compile(r"^\s*(\d{1,4}[.):]|\d{1,4}\b(?!-)|[-*•]\s)")
_LIST_MARKER = re.compile(r"\d{1,4}[.):]|[-*•]\s")
_TITLE_WORD = re.compile(r"\b(themes?|puzzles|word ?lists?)\b", re.IGNORECASE)
_RULE = re.compile("[-=_~*]{3,}")
_HEADER = re.compile(r"sep=.|(\W*((theme|word)s?|puzzle|day)[ _]?\d*)+\W*", re.IGNORECASE)


class Theme(NamedTuple):
    words: list[str]
    place: str = ""  # what a message about it starts with


class _Line(NamedTuple):
    number: int
    text: str


def read_themes(text: str, name: str) -> list[Theme]:
    lines: list[_Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        line = line.partition("#")[0].strip()
        is_header = not lines and _HEADER.fullmatch(line[:200])
        is_heading = _SEPARATOR.sub("", line).strip('" ').endswith(":") or _RULE.fullmatch(line)
        if not (is_header or is_heading) and _cells(_NUMBERING.sub("", line)):
            lines.append(_Line(number, line))
    if not lines:
        raise WordsDBError(f"{name} has no themes; write each puzzle's words on a line")
    if len(lines) > 1 and _may_be_title(lines[0], lines[1:], text.split("\n")):
        raise WordsDBError(
            f"{name}, line {lines[0].number}: {lines[0].text[:80]!r} may be a title; "
            "start the line with # if it is, or with - and a space if it is a theme"
        )
    placed = ((_NUMBERING.sub("", line), f"{name}, line {number}: ") for number, line in lines)
    return [Theme(split_theme(line, place), place) for line, place in placed]


def split_theme(line: str, place: str = "") -> list[str]:
    cells = _cells(line)
    if len(cells) > 1 and (phrase := next((words for words in cells if len(words) > 1), None)):
        raise WordsDBError(
            f"{place}{' '.join(phrase)[:80]!r} has a space; "
            "write it as one word, or put a comma between its words"
        )
    return [word for words in cells for word in words]


def _cells(line: str) -> list[list[str]]:
    return [words for cell in _SEPARATOR.split(line) if (words := re.findall(r'[^\s"“”]+', cell))]


def _may_be_title(first: _Line, others: list[_Line], all_lines: list[str]) -> bool:
    """Whether the first line speaks of themes, or is written unlike all the others."""
    if _LIST_MARKER.match(first.text):
        return False
    after_gaps = [n for n, _ in others if not _cells(all_lines[n - 2])]
    texts, cells = [line.text for line in others], _cells(first.text)
    has_spaces_only = len(cells) == 1 and len(cells[0]) > 1
    return bool(
        _TITLE_WORD.search(first.text)
        or _RULE.fullmatch(all_lines[first.number].strip())
        or (len(others) > 1 and after_gaps == [others[0].number])
        or (all(map(_NUMBERING.match, texts)) and not _NUMBERING.match(first.text))
        or (has_spaces_only and all(len(_cells(text)) > 1 for text in texts))
        or (first.text != first.text.lower() and all(map(str.islower, texts)))
    )
