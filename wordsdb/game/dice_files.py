"""Reads a file of dice. The dice of a set are alike, which tells them from any other line."""

import re
from collections import Counter
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import letters_in
from wordsdb.game.left_out import (
    TITLE,
    LeftOut,
    Line,
    content_lines,
    is_empty,
    letter_case,
    may_be_title,
    shown,
    without_total,
)
from wordsdb.game.tile_spelling import spelt_tile, split_tokens
from wordsdb.game.tiles import TOKEN, Tile

Die = tuple[Tile, ...]
_Style = tuple[str, bool, bool]
_CUBE = 6  # a set of other shapes may well mix them
_PART = re.compile(r'(?:\[[^\[\]]*\]|[^\s,;"])+')
_EMPTY_CELL = re.compile(r'(^|[,;\t])[ "]*([,;\t]|$)')
_LABEL = re.compile(r'"?(?:[^\W\d_]+ ?)?(\d{1,4})"?(?:[):,;\t]|\.?\s|\.(?=\w))[\s,;]*')
_COLUMN_LABELS = (ascii_lowercase, "i ii iii iv v vi vii viii ix x xi xii".replace(" ", ""))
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
    content = without_total(content_lines(text, left_out), left_out)
    lines = [_written(line, language) for line in _without_labels(content, left_out)]
    if not lines:
        raise WordsDBError(f"{left_out.name} has no dice; write one to a line, like aaeegn")
    sides, style = _usual(lines, language)
    dice: list[Die] = []
    for at, written in enumerate(lines):
        number, line = written.line
        texts = [_with_sides(die, sides, language) for die in written.dice]
        odd = [die for die in texts if sides and len(_faces(die, language)) != sides]
        is_like_next = [len(texts)] == [len(below.dice) for below in lines[at + 1 : at + 2]]
        may_head_columns = len(texts) > 1 and is_like_next
        is_title = not dice and odd and written.style != style and not written.is_spaced
        if is_title and not may_head_columns:
            left_out.add(TITLE, number, line)
            continue
        if len(texts) > 1 and (odd or len({len(_faces(die, language)) for die in texts}) > 1):
            raise left_out.fault(
                number,
                f"{shown(line)} may hold more than dice; keep only the dice, one to a line, "
                "with no header or other column",
            )
        is_first = not dice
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
        if written.is_spaced:
            if is_first and _may_label_columns(lines[at:]):
                raise left_out.fault(number, may_be_title(line, "move it below another die"))
        elif _is_unlike(texts, style) or (at == 0 and _stands_out(lines)):
            raise left_out.fault(number, may_be_title(line, "put spaces between its faces"))
    return tuple(dice)


def _without_labels(lines: list[Line], left_out: LeftOut) -> list[Line]:
    """Takes off `1.` or `Die 1:`, where such numbers count the lines."""
    labels = {line: found for line in lines if (found := _LABEL.match(line.text))}
    numbers = [int(found[1]) for found in labels.values()]
    if 2 * len(labels) <= len(lines) or any(b != a + 1 for a, b in pairwise(numbers)):
        return lines
    bare = []
    for line in lines:
        if label := labels.get(line):
            left_out.add("label", line.number, label[0])
            bare.append(Line(line.number, line.text[label.end() :]))
        elif not bare and numbers[0] <= 1:
            left_out.add(TITLE, *line)
        else:
            raise left_out.fault(line.number, may_be_title(line.text, "number it like the others"))
    return [line for line in bare if not is_empty(line.text)]


def _usual(lines: list[_Written], language: str | None) -> tuple[int, _Style | None]:
    """The number of faces that most dice have, and how those are written; 0 if dice vary."""
    votes = Counter[tuple[int, _Style]]()
    for written in lines:
        sizes = {len(_faces(die, language)) for die in written.dice}
        is_even = len(sizes) == 1 and not re.search(r"(?<![:\d])\d", written.line.text)
        votes[max(sizes), written.style] += len(written.dice) if is_even else 0
    (sides, style), _ = votes.most_common(1)[0]
    alike = sum(count for (size, _), count in votes.items() if size == sides)
    if alike >= 3 and 2 * alike > votes.total():
        return sides, style
    [(style, count)] = Counter(written.style for written in lines).most_common(1)
    return 0, style if count >= 3 and 2 * count > len(lines) else None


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


def _is_unlike(dice: list[str], style: _Style | None) -> bool:
    """Whether plain letters are run together where most dice are spaced, or are in another case."""
    text = "".join(dice)
    if style is None or "[" in text:
        return False
    case, is_spaced, _ = style
    return is_spaced or letter_case(text) != case


def _may_label_columns(lines: list[_Written]) -> bool:
    """Whether only the first line runs A, B, C or I, II, III, as a sheet's header may."""
    first, *others = (letters_in(each.line.text).lower() for each in lines)
    return (
        len(first) > 2
        and any(labels.startswith(first) for labels in _COLUMN_LABELS)
        and not all(other in ascii_lowercase for other in others)
    )


def _stands_out(lines: list[_Written]) -> bool:
    """Whether a first line that could be a die is set apart, or written as a title is."""
    first, *others = lines
    if len(others) < 3:
        return False
    gaps = [b.line.number - a.line.number > 1 for a, b in zip(lines, others, strict=False)]
    is_capitalized = first.line.text.istitle() and not first.line.text.startswith("Qu")
    return (
        (gaps[0] and not any(gaps[1:]))
        or first.line.text.lower() == "boggle"
        or (is_capitalized and not any(other.line.text.istitle() for other in others))
        or all(other.is_spaced or len(other.dice) == 1 < len(first.dice) for other in others)
    )
