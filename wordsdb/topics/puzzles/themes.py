"""Reads theme words: a line for each puzzle."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.left_out import (
    HEADER,
    LeftOut,
    Line,
    content_lines,
    is_empty,
    letter_case,
    may_be_title,
)
from wordsdb.topics.shared.typed_words import SEPARATOR, cells_of, split_words, typed_words

MAX_PUZZLES = 10_000
Words = str | Iterable[str]
_NUMBERING = re.compile(r"^\s*(\d{1,4}[.):]|\d{1,4}\b(?!-)|[-*•]\s)")
_LIST_MARKER = re.compile(r"\d{1,4}[.):]|[-*•]\s")
_TITLE_WORD = re.compile(r"\b(themes?|puzzles|word ?lists?)\b", re.IGNORECASE)
_RULE = re.compile("[-=_~*]{3,}")
_HEADER = re.compile(r"(?!day$)(\W*((theme|word)s?|puzzle|day)[ _]?\d*)+\W*", re.IGNORECASE)


class Theme(NamedTuple):
    words: list[str]
    place: str = ""  # what a message about it starts with


def read_themes(text: str, left_out: LeftOut) -> list[Theme]:
    lines: list[Line] = []
    for line in content_lines(text, left_out):
        if not lines and _HEADER.fullmatch(line.text[:200]):
            left_out.add(HEADER, *line)
        elif SEPARATOR.sub("", line.text).strip('" ').endswith(":"):
            left_out.add("heading", *line)
        elif cells_of(_NUMBERING.sub("", line.text)) and not _RULE.fullmatch(line.text):
            lines.append(line)
    if not lines:
        raise WordsDBError(f"{left_out.name} has no themes; write each puzzle's words on a line")
    if title := _first_title(lines, text.split("\n")):
        cause = may_be_title(title.text, "with - and a space if it is a theme")
        raise left_out.fault(title.number, cause)
    themes = []
    for number, written in lines:
        place = f"{left_out.name}, line {number}: "
        themes.append(Theme(split_words(_NUMBERING.sub("", written), place), place))
    return themes


def _first_title(lines: list[Line], all_lines: list[str]) -> Line | None:
    """The first line that opens the file or a block, and stands out from the lines of themes."""
    first = lines[0]
    numbers = {line.number for line in lines}
    after_gaps = [line for line in lines[1:] if is_empty(all_lines[line.number - 2])]
    openers = {first, *(line for line in after_gaps if line.number + 1 in numbers)}
    others = [line for line in lines if line not in openers] or lines[1:]
    if not others:
        return None
    is_set_apart = len(lines) > 2 and after_gaps == [lines[1]]
    usual = {mark for line in others for mark in _marks(line.text)}
    for line in lines:
        below = "".join(all_lines[line.number : line.number + 1]).strip()
        if not _LIST_MARKER.match(line.text) and (
            (line in openers and _stands_out(line.text, usual))
            or (line == first and (is_set_apart or _RULE.fullmatch(below)))
            or (line == first and _TITLE_WORD.search(line.text))
        ):
            return line
    return None


def _stands_out(text: str, usual: set[str]) -> bool:
    marks = _marks(text) - usual
    return bool(marks if " " in text else marks - {"no separator"})  # one word needs none


def _marks(text: str) -> set[str]:
    """What a title may have and its themes lack."""
    marks = {
        "capitals": text != text.lower(),
        "mixed case": letter_case(text) == "mixed",
        "no number": not _NUMBERING.match(text),
        "no separator": len(cells_of(text)) == 1,
    }
    return {mark for mark, has_it in marks.items() if has_it}


def themes_for(
    count: int | None, each: str | Path | Iterable[Words] | None, shared: Words
) -> tuple[list[Theme], str]:
    """A theme for each puzzle, and a notice of what was left out of their file."""
    notice = ""
    if each is None:
        themes = [Theme([])] * min(count or 1, MAX_PUZZLES + 1)
    elif isinstance(each, str | Path):
        left_out = LeftOut(Path(each).name)
        themes = read_themes(read_small_text(Path(each)), left_out)
        notice = left_out.notice
    else:
        themes = [Theme(typed_words(words), f"theme {n}: ") for n, words in enumerate(each, 1)]
    if len(themes := themes[:count]) > MAX_PUZZLES:
        raise UsageError(f"at most {MAX_PUZZLES:,} puzzles are made at once; lower `count`")
    if len(themes) < (count or 1):
        raise UsageError(
            f"`themes` has words for {len(themes)} of {count or 1} puzzles; "
            "add more, or lower `count`"
        )
    extra = typed_words(shared)
    return [theme._replace(words=theme.words + extra) for theme in themes], notice
