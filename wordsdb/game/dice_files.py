"""Reads a file of dice. The dice of a set are alike, which tells them from any other line."""

import re
from collections import Counter
from typing import NamedTuple

from wordsdb.basics.defaults import DEFAULT_GAME
from wordsdb.basics.errors import WordsDBError
from wordsdb.game.left_out import (
    TITLE,
    LeftOut,
    Line,
    content_lines,
    letter_case,
    may_be_title,
    shown,
)
from wordsdb.game.tile_spelling import spelt_tile, split_tokens
from wordsdb.game.tiles import TOKEN, Tile

Die = tuple[Tile, ...]
_Style = tuple[str, bool, bool]
_CUBE = 6  # a set of other shapes may well mix them
_PART = re.compile(r'(?:\[[^\[\]]*\]|[^\s,;"])+')
_EMPTY_CELL = re.compile(r'(^|[,;\t])[ "]*([,;\t]|$)')
_FACE = re.compile(r"([A-Z][a-z])|[A-Z.?]")


class _Written(NamedTuple):
    """A line, with the text of each die on it. `is_spaced` if its parts are the faces of one."""

    line: Line
    dice: list[str]
    is_spaced: bool

    @property
    def style(self) -> _Style:
        return letter_case(self.line.text), self.is_spaced, len(self.dice) > 1


def die_of(text: str, language: str | None) -> Die:
    return tuple(spelt_tile(face, True, language) for face in _faces(text, language))


def read_dice(text: str, language: str | None, left_out: LeftOut) -> tuple[Die, ...]:
    lines = [_written(line, language) for line in content_lines(text, left_out)]
    if not lines:
        raise WordsDBError(f"{left_out.name} has no dice; write one to a line, like aaeegn")
    sides, style = _usual(lines, language)
    dice: list[Die] = []
    for at, written in enumerate(lines):
        number, line = written.line
        texts = [_with_sides(die, sides, language) for die in written.dice]
        odd = [die for die in texts if sides and len(_faces(die, language)) != sides]
        if not dice and odd and written.style != style and not written.is_spaced:
            left_out.add(TITLE, number, line)
            continue
        try:
            dice += [die_of(die, language) for die in texts]
        except WordsDBError as error:
            raise left_out.fault(number, error) from None
        is_spelt_out = written.is_spaced and not _EMPTY_CELL.search(line)
        if odd and not is_spelt_out and (sides == _CUBE or written.style != style):
            raise left_out.fault(
                number,
                f"{shown(line)} has {len(_faces(odd[0], language))} faces, and most dice {sides}; "
                "start the line with # if it is no die, or put spaces between its faces, "
                "with . for an empty one",
            )
        if at == 0 and not written.is_spaced and _stands_out(lines):
            raise left_out.fault(number, may_be_title(line, "put spaces between its faces"))
    return tuple(dice)


def _usual(lines: list[_Written], language: str | None) -> tuple[int, _Style | None]:
    """The number of faces that most dice have, and how those are written; 0 if dice vary."""
    votes = Counter[tuple[int, _Style]]()
    for written in lines:
        sizes = {len(_faces(die, language)) for die in written.dice}
        is_even = len(sizes) == 1 and not re.search(r"(?<![:\d])\d", written.line.text)
        votes[max(sizes), written.style] += len(written.dice) if is_even else 0
    (sides, style), _ = votes.most_common(1)[0]
    alike = sum(count for (size, _), count in votes.items() if size == sides)
    return (sides, style) if alike >= 3 and 2 * alike > votes.total() else (0, None)


def _faces(text: str, language: str | None) -> list[str]:
    return split_tokens(re.sub(r"Qu(?![^\[]*\])", "q", text), language)


def _written(line: Line, language: str | None) -> _Written:
    """Separators stand either between the faces of one die or between whole dice."""
    parts = _PART.findall(line.text)
    lengths = [len(split_tokens(part, language)) for part in parts]
    if max(lengths, default=0) > (3 if lengths.count(1) > 1 else 2):
        return _Written(line, parts, False)
    faces = (part if TOKEN.fullmatch(part) else f"[{part}]" for part in parts)
    return _Written(line, ["".join(faces)], True)


def _with_sides(die: str, sides: int, language: str | None) -> str:
    """HIMNUQU and AnErHeInQuTh have faces of two letters, if that makes them like the others."""
    readings = [die, re.sub(r"(?i)qu(?![^\[]*\])", "q", die)]
    if not _FACE.sub("", die):
        readings.append(_FACE.sub(lambda face: f"[{face[1]}]" if face[1] else face[0], die))
    return next((text for text in readings if len(_faces(text, language)) == sides), die)


def _stands_out(lines: list[_Written]) -> bool:
    """Whether a first line that could be a die is set apart, or written as a title is."""
    first, *others = lines
    if len(others) < 3:
        return False
    gaps = [b.line.number - a.line.number > 1 for a, b in zip(lines, others, strict=False)]
    is_capitalized = first.line.text.istitle() and not first.line.text.startswith("Qu")
    return (
        (gaps[0] and not any(gaps[1:]))
        or first.line.text.lower() == DEFAULT_GAME
        or (is_capitalized and not any(other.line.text.istitle() for other in others))
        or all(other.is_spaced or len(other.dice) == 1 < len(first.dice) for other in others)
    )
