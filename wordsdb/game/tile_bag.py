"""Reads a bag of tiles: a line for each letter, with its count and its points."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypedDict

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import is_word, normalize
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.left_out import COLUMN, TITLE, LeftOut, content_lines, shown

BLANK = "?"
MAX_BLANKS = 4
MAX_TILES = 300
MAX_POINTS = 1000
_BLANKS = {BLANK, "blank", "blanks", "*", "_"}
_HEADINGS = {
    **dict.fromkeys(["letter", "letters", "tile"], "letter"),
    **dict.fromkeys(["count", "quantity", "number", "frequency", "tiles"], "count"),
    **dict.fromkeys(["points", "value", "score"], "points"),
}
_COLUMNS = ["letter", "count", "points"]
# Both give each letter a second time, as a blank shows it.
_QUACKLE = ["letter", "as blank", "points", "count", "vowel"]
_WOLGES = ["letter", "as blank", "count", "points", "vowel"]
_CELL = re.compile(r"""[^\s,;:|="']+""")
_NUMBER = re.compile(r"(\d{1,9})(\.0+)?")
# A # with only numbers after it stands for the blanks.
_HASH_AS_BLANK = re.compile(r'^[ "]*#(?=([ \t,;:|="]+\d+){2,3}[ \t,;"]*$)', re.MULTILINE)
_REMEDY = "write a letter or ?, its count and its points, such as: e 12 1"


class Tiles(TypedDict):
    letter: str
    count: int
    points: int


class _Row(NamedTuple):
    number: int
    cells: list[str]


def read_bag(path: Path, spell: Callable[[str], str], left_out: LeftOut) -> list[Tiles]:
    """`spell` writes a letter as the dictionary does. A header may give another column order."""
    lines = content_lines(_HASH_AS_BLANK.sub(BLANK, read_small_text(path)), left_out)
    rows = [_Row(number, cells) for number, text in lines if (cells := _CELL.findall(text))]
    columns, rows = _layout(rows, left_out)
    listed = []
    for row in rows:
        try:
            listed.append((row.number, _tiles(row, columns, left_out)))
        except ValueError as error:
            raise left_out.fault(row.number, error) from None
    bag = _spelt(listed, spell, left_out)
    if not 0 < (total := sum(tiles["count"] for tiles in bag)) <= MAX_TILES:
        raise WordsDBError(f"{left_out.name} has {total:,} tiles; a bag holds 1 to {MAX_TILES}")
    return bag


def _layout(rows: list[_Row], left_out: LeftOut) -> tuple[list[str], list[_Row]]:
    """The name of each column, and the rows below the titles and the header."""
    start = next((at for at, row in enumerate(rows) if _is_like_tiles(row.cells)), len(rows))
    for at, row in enumerate(rows[:start]):
        named = [_HEADINGS.get(cell.lower(), cell) for cell in row.cells]
        if all(named.count(column) == 1 for column in _COLUMNS):
            _leave_out_titles(rows[:at], left_out)
            return named, rows[at + 1 :]
    body = rows[start:]
    if not body:
        return _COLUMNS, rows  # whose first will be refused
    _leave_out_titles(rows[:start], left_out)
    blanks = [row.cells for row in body if row.cells[0].lower() in _BLANKS]
    usual = next((row.cells for row in body if row.cells not in blanks), body[0].cells)
    if start and not blanks and len(rows[start - 1].cells) == len(usual):
        # It may name the columns in another order, and only a blank's 0 points would show that.
        number, cells = rows[start - 1]
        raise left_out.fault(
            number,
            f"{shown(' '.join(cells))} may be a header; name the columns letter, count and points, "
            "or start the line with #",
        )
    if len(usual) >= len(_QUACKLE) and not _NUMBER.fullmatch(usual[1]):
        is_wolges = len(usual) > len(_QUACKLE) or [BLANK, BLANK] in (row[:2] for row in blanks)
        return (_WOLGES if is_wolges else _QUACKLE), body
    return _COLUMNS + [""] * (len(usual) - len(_COLUMNS)), body


def _leave_out_titles(rows: list[_Row], left_out: LeftOut) -> None:
    for number, cells in rows:
        left_out.add(TITLE, number, " ".join(cells))


def _is_like_tiles(cells: list[str]) -> bool:
    """A letter and a number, even if the row is faulty, where a title would have words."""
    others = [cell for cell in cells if not re.fullmatch(r"[-\d.]+", cell)]
    short = [cell for cell in others if len(cell.strip("[]")) <= 2 or cell.lower() in _BLANKS]
    if len(cells) - len(others) < 2:
        is_letter_first = len(cells[0]) == 1 and cells[0] in short and others != cells
        return is_letter_first or (bool(short) and short == others)
    return cells[0] in short or any(len(cell) == 1 and cell != "-" for cell in short)


def _tiles(row: _Row, columns: list[str], left_out: LeftOut) -> Tiles:
    cells = row.cells
    is_program = columns in (_QUACKLE, _WOLGES)
    if columns == _QUACKLE and len(cells) == 3:
        columns = ["letter", "points", "count"]  # its line for the blanks
    if columns == _WOLGES:
        left_out.add("other name of a tile", row.number, " ".join(cells[len(columns) :]))
        cells = cells[: len(columns)]
    named = dict(zip(columns, cells, strict=False))
    numbers = [_NUMBER.fullmatch(named.get(name, "")) for name in _COLUMNS[1:]]
    if len(cells) > len(columns) or not numbers[0] or not numbers[1]:
        raise ValueError(f"cannot read {' '.join(cells)[:60]!r}; {_REMEDY}")
    if len(cells) < len(columns) and "" not in columns:
        raise ValueError(f"it has {len(cells)} cells for {len(columns)} columns; fill in the rest")
    for name, cell in zip(columns, cells, strict=False):
        if not name and _NUMBER.match(cell) and cell not in ("0", "1"):
            raise ValueError(f"{cell[:20]} may be the count or the points; add a header")
        if name not in (*_COLUMNS, "as blank"):
            left_out.add(COLUMN, row.number, cell)
    count = int(numbers[0][1])
    points = int(numbers[1][1])
    letter = BLANK if named["letter"].lower() in _BLANKS else named["letter"]
    if is_program and (small := named.get("as blank", "")).isalpha() and letter != BLANK:
        if normalize(letter) not in (normalize(small), normalize(small.upper())):
            raise ValueError(f"cannot read {' '.join(cells)[:60]!r}; {_REMEDY}")
        letter = small  # which tells Turkish ı from i
    if points and (letter == BLANK or not (count or is_program)):
        raise ValueError(f"are the count and the points swapped? If so, add a header, or {_REMEDY}")
    if points > MAX_POINTS:
        raise ValueError(f"{points:,} points are too many; give {MAX_POINTS:,} at most")
    if letter == BLANK and count > MAX_BLANKS:
        raise ValueError(f"{count:,} blanks are too many; give {MAX_BLANKS} at most")
    return {"letter": letter, "count": count, "points": points}


def _spelt(
    listed: list[tuple[int, Tiles]], spell: Callable[[str], str], left_out: LeftOut
) -> list[Tiles]:
    """In the dictionary's spelling, where a German Ä or a Russian Ё may be of no use."""
    written = {normalize(tiles["letter"]) for _, tiles in listed}
    bag: dict[str, Tiles] = {}
    for number, tiles in listed:
        own = normalize(tiles["letter"])
        letter = BLANK if own == BLANK else spell(tiles["letter"])
        is_accented = len(own) == 1 and not own.isascii() and letter != own
        if not tiles["count"]:
            left_out.add("letter with no tiles", number, own)
        elif is_accented and (len(letter) > 1 or letter in written):
            left_out.add("letter that the dictionary spells otherwise", number, own)
        elif letter != BLANK and not (len(letter) == 1 and is_word(letter)):
            raise left_out.fault(
                number,
                f"{tiles['letter'][:20]!r} is not one letter, as a tile must be; "
                "start the line with # to do without it",
            )
        elif letter in bag:
            raise left_out.fault(number, f"{letter} is listed twice; keep one line for it")
        else:
            bag[letter] = {**tiles, "letter": letter}
    return list(bag.values())
