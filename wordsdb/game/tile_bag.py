"""Reads a bag of tiles: a line for each letter, with its count and its points."""

import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import TypedDict

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import is_word
from wordsdb.basics.text_files import read_small_text

BLANK = "?"
MAX_BLANKS, MAX_TILES, MAX_POINTS = 4, 300, 1000
_BLANKS = {BLANK, "blank", "blanks", "*", "_", "#"}
_HEADINGS = {
    **dict.fromkeys(["letter", "letters", "tile"], "letter"),
    **dict.fromkeys(["count", "quantity", "number", "frequency", "tiles"], "count"),
    **dict.fromkeys(["points", "value", "score"], "points"),
}
_COLUMNS = ["letter", "count", "points"]
_REMEDY = "write a letter or ?, its count and its points, such as: e 12 1"


class Tiles(TypedDict):
    letter: str
    count: int
    points: int


def read_bag(path: Path, spell: Callable[[str], str]) -> list[Tiles]:
    """`spell` writes a letter as the dictionary does. A header may give another column order."""
    lines = enumerate(map(_cells, read_small_text(path).split("\n")), 1)
    rows = [(number, cells) for number, cells in lines if cells and not _is_comment(cells)]
    columns = _COLUMNS
    for place, (_, cells) in enumerate(takewhile(lambda row: not _has_numbers(row[1]), rows)):
        named = [_HEADINGS.get(cell.lower(), cell) for cell in cells]
        if all(named.count(column) == 1 for column in _COLUMNS):
            columns, rows = named, rows[place + 1 :]  # what stands above it is a title
            break
    bag: dict[str, Tiles] = {}
    for number, cells in rows:
        try:
            tiles = _tiles(cells, columns, spell)
            if bag.setdefault(tiles["letter"], tiles) is not tiles:
                raise ValueError(f"{tiles['letter']} is listed twice; keep one line for it")
        except ValueError as error:
            raise WordsDBError(f"{path}, line {number}: {error}") from None
    if not 0 < (total := sum(tiles["count"] for tiles in bag.values())) <= MAX_TILES:
        raise WordsDBError(f"{path} has {total:,} tiles; a bag holds 1 to {MAX_TILES}")
    return list(bag.values())


def _cells(line: str) -> list[str]:
    return re.findall(r"""[^\s,;:|="']+""", line)


def _is_comment(cells: list[str]) -> bool:
    """A # with only two numbers after it stands for the blanks."""
    is_blanks = cells[0] == "#" and len(cells) == 3 and all(map(str.isdigit, cells[1:]))
    return cells[0][0] == "#" and not is_blanks


def _has_numbers(cells: list[str]) -> bool:
    return sum(map(str.isdigit, cells)) >= 2 and any(len(c) == 1 and c.isalpha() for c in cells)


def _tiles(cells: list[str], columns: list[str], spell: Callable[[str], str]) -> Tiles:
    row = dict(zip(columns, cells, strict=False))
    numbers = [re.fullmatch(r"(\d{1,9})(\.0+)?", row.get(name, "")) for name in _COLUMNS[1:]]
    if len(cells) != len(columns) or not numbers[0] or not numbers[1]:
        raise ValueError(f"cannot read {' '.join(cells)[:60]!r}; {_REMEDY}")
    count, points = int(numbers[0][1]), int(numbers[1][1])
    letter = BLANK if row["letter"].lower() in _BLANKS else spell(row["letter"])
    if letter != BLANK and not (len(letter) == 1 and is_word(letter)):
        raise ValueError(f"{row['letter'][:20]!r} is not one letter; a tile is a letter, or ?")
    if points and (letter == BLANK or not count):
        raise ValueError(f"are the count and the points swapped? If so, add a header, or {_REMEDY}")
    if points > MAX_POINTS:
        raise ValueError(f"{points:,} points are too many; give {MAX_POINTS:,} at most")
    if letter == BLANK and count > MAX_BLANKS:
        raise ValueError(f"{count:,} blanks are too many; give {MAX_BLANKS} at most")
    return {"letter": letter, "count": count, "points": points}
