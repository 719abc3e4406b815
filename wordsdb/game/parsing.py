"""Reads one board as people type and paste it."""

import math
import re

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import LETTERS, letters_in
from wordsdb.game.board import MAX_SIDE, Board, Size
from wordsdb.game.left_out import is_empty, letter_case, shown
from wordsdb.game.tile_spelling import spelt_tile, split_tokens, token_patterns

MAX_TEXT = 10_000
# Strongest first: the first kind that a board has splits its rows, and the rest is spacing.
_ROW_BREAKS = ("/\n\r", ",;", " \t\u00a0")
_SEPARATORS = "".join(_ROW_BREAKS)
SIZE_LINE = re.compile(r"\s*([0-9]{1,3})(?: *[x×,] *|[ \t]+)([0-9]{1,3})[ \t]*(?:[/\r\n]|$)")
SCORE = re.compile(r":[ \t]*[0-9](?:[0-9 \t,.;()]|(?i:points?|pts?|words?))*+$", re.MULTILINE)
_PLACE = re.compile(r"\s*[0-9]{1,9}(?:\.\s|[):])")
BOARD_COLUMNS = ("board", "boards", "grid", "grids")
_QU = "[qu]"

Tokens = list[str]


def parse_board(
    text: str, qu: bool, size: Size | None = None, language: str | None = None
) -> Board:
    """The board that `text` spells, in a game where `q` is or is not the Qu tile.

    Its tiles are in the language's game spelling, so its `text` reads back with or without it.
    """
    faults = []
    for way in range(len(token_patterns(language))):
        try:
            grid, stated = _without_figures(text, size)
            if not stated and "\n" in grid and has_title(lines := grid.strip().splitlines()):
                remedy = "remove it, or put / between the rows"
                raise WordsDBError(f"{shown(lines[0])} may be a title; {remedy}")
            rows = _fit(_rows(_tokens(_with_holes(grid), language, way)), stated)
            tiles = tuple(spelt_tile(token, qu, language) for row in rows for token in row)
            return Board(Size(len(rows), len(rows[0])), tiles)
        except WordsDBError as error:
            faults.append(error)
    start = text.strip() if len(text) <= 80 else text[:77] + "..."
    raise faults[0].reworded(f"board {start!r}: {faults[0]}")


def has_title(rows: list[str]) -> bool:
    """Whether a square stands under a line that could be a row of it, but is written otherwise."""
    if len(rows) < 4 or len(letters_in(rows[1].replace("Qu", "q"))) != len(rows) - 1:
        return False
    return rows[0].strip().lower() in BOARD_COLUMNS or first_stands_out(rows)


def first_stands_out(rows: list[str]) -> bool:
    """Whether all the rows but the first are written in one way."""
    first, second = map(_row_style, rows[:2])
    return first != second and all(_row_style(row) == second for row in rows[2:])


def _row_style(row: str) -> tuple[str, bool]:
    """The letter case of a row, and whether it is spaced. Tiles such as Th have no say in case."""
    runs = LETTERS.findall(row)
    is_spaced = len(runs) > 1
    return "" if is_spaced and max(map(len, runs)) <= 2 else letter_case(row), is_spaced


def _without_figures(text: str, size: Size | None) -> tuple[str, Size | None]:
    """Boards are published after a place, `1.`, under a size, `4 4`, or before a score, `: 36`."""
    if len(text) > MAX_TEXT:
        raise WordsDBError(f"it is too long; a board has at most {MAX_SIDE}x{MAX_SIDE} tiles")
    if place := _PLACE.match(text):
        text = text[place.end() :]
    if line := SIZE_LINE.match(text):
        stated = Size(int(line[1]), int(line[2]))
        if not stated.is_allowed or size not in (None, stated):
            allowed = size or f"one from 1x1 to {MAX_SIDE}x{MAX_SIDE}"
            raise WordsDBError(f"its first line gives the size {stated}, not {allowed}; fix that")
        text = text[line.end() :]
        size = stated
    return SCORE.sub("", text), size


def _with_holes(text: str) -> str:
    """A spreadsheet's empty cells are holes, except for the margin around the board."""
    separator = next((sign for sign in ";,\t" if sign in text), None)
    if separator is None:
        return text
    lines = (line for line in re.split(r"[/\r\n]", text) if not is_empty(line))
    rows = [[cell.strip() for cell in line.split(separator)] for line in lines]
    filled = {at for row in rows for at, cell in enumerate(row) if cell}
    if not filled or any(len(cell) > 2 and cell[0] != "[" for row in rows for cell in row):
        return text  # the cells are whole rows
    rows = [row[min(filled) : max(filled) + 1] for row in rows]
    if all(map(all, rows)):
        return text
    if any(len(row) != len(filled) for row in rows):
        raise WordsDBError("its empty cells may be holes; write . for a hole, and remove the rest")
    return "/".join(" ".join(cell or "." for cell in row) for row in rows)


def _tokens(text: str, language: str | None, way: int) -> Tokens:
    tokens = split_tokens(text.strip().lstrip("\ufeff"), language, way)
    for token in tokens:
        if token not in _SEPARATORS:  # a bad tile explains more than the wrong count it causes
            spelt_tile(token, False, language)
    tokens = _joined_digraphs(tokens)
    loose = "".join(token for token in tokens if len(token) == 1)
    if "Qu" in loose and loose.replace("Qu", "").isupper():
        return _joined_qu(tokens, only_as="Qu")
    groups = _split(tokens, _SEPARATORS)
    if re.search(r"[\s,;]", loose) and all(len(_joined_qu(group)) == 1 for group in groups):
        return _joined_qu(tokens)  # spaced out, so a q and a u that touch are one tile
    _refuse_loose_tiles(tokens)
    return tokens


def _joined_digraphs(tokens: Tokens) -> Tokens:
    """Among spaced-out capitals, as in `Th E A`, a capital and a small letter are one tile."""
    groups = ["".join(group) for group in _split(tokens, _SEPARATORS)]
    pairs = {group for group in groups if len(group) == 2 and group.isalpha() and group.istitle()}
    others = [group for group in groups if group not in pairs and group[0] != "["]
    if not (pairs and others) or any(len(other) > 1 or other.islower() for other in others):
        return tokens
    joined: Tokens = []
    for token in tokens:
        if joined and joined[-1] + token in pairs:
            joined[-1] = f"[{joined[-1]}{token}]"
        else:
            joined.append(token)
    return joined


def _refuse_loose_tiles(tokens: Tokens) -> None:
    """In `A TH E/R IN S`, TH may be one tile or two."""
    for row in "".join(t if len(t) == 1 else "?" for t in tokens).replace("/", "\n").splitlines():
        sizes = {len(re.sub("(?i)qu", "q", group)) for group in row.replace(",", " ").split()}
        if 1 in sizes and len(sizes) > 1:
            raise WordsDBError(
                "only some of its letters are spaced out; write a tile of several letters as [th]"
            )


def _joined_qu(tokens: Tokens, only_as: str | None = None) -> Tokens:
    joined: Tokens = []
    for token in tokens:
        pair = joined[-1] + token if joined else ""
        if pair == only_as or (only_as is None and pair.lower() == "qu"):
            joined[-1] = _QU
        else:
            joined.append(token)
    return joined


def _split(tokens: Tokens, breaks: str) -> list[Tokens]:
    groups: list[Tokens] = [[]]
    for token in tokens:
        if token in breaks:
            groups.append([])
        elif token not in _SEPARATORS:
            groups[-1].append(token)
    return [group for group in groups if group]


def _rows(tokens: Tokens) -> list[Tokens] | tuple[Tokens]:
    """The rows, or, in a tuple, one run of tiles that the text does not divide."""
    for breaks in _ROW_BREAKS:
        if any(token in breaks for token in tokens):
            rows = _split(tokens, breaks)
            if rows and ("/" in tokens or (len(rows) > 1 and max(map(len, rows)) > 1)):
                return rows
    return ([token for token in tokens if token not in _SEPARATORS],)


def _fit(rows: list[Tokens] | tuple[Tokens], size: Size | None) -> list[Tokens]:
    """Rows of one width. `qu` is two tiles where that fits, and otherwise one."""
    fitted = _cut(rows[0], size) if isinstance(rows, tuple) else _even(rows, size)
    found = Size(len(fitted), len(fitted[0]))
    if size and found != size:
        raise WordsDBError(f"it is {found}, not {size}; fix the board or its stated `size`")
    if not found.is_allowed:
        raise WordsDBError(f"it is {found}; the largest board is {MAX_SIDE}x{MAX_SIDE}")
    return fitted


def _even(rows: list[Tokens], size: Size | None) -> list[Tokens]:
    widths = [size.columns] if size else []
    for width in [*widths, len(rows[0]), len(_joined_qu(rows[0]))]:
        read = [row if len(row) == width else _joined_qu(row) for row in rows]
        if all(len(row) == width for row in read):
            return read
    lengths = ", ".join(str(len(row)) for row in rows[: MAX_SIDE + 1])
    if hexagon := _as_hexagon(rows):
        raise WordsDBError(
            f"its rows have {lengths} tiles; make them equal, with . for a hole: "
            f"in a hexagonal game, this hexagon is {hexagon}"
        )
    raise WordsDBError(
        f"its rows have {lengths} tiles; make them equal, with . for a hole "
        "and [th] for a tile of several letters"
    )


def _as_hexagon(rows: list[Tokens]) -> str | None:
    """Rows as long as those of a regular hexagon, with the holes that put them in place."""
    width = len(rows)
    middle = width // 2
    lengths = [width - abs(number - middle) for number in range(width)]
    if width % 2 == 0 or width > MAX_SIDE or list(map(len, rows)) != lengths:
        return None
    lines = []
    for number, row in enumerate(rows):
        before = (width - len(row) + middle % 2 - number % 2) // 2
        lines.append("." * before + "".join(row) + "." * (width - len(row) - before))
    return "/".join(lines)


def _cut(tokens: Tokens, size: Size | None) -> list[Tokens]:
    if not tokens:
        raise WordsDBError("it has no tiles; write it by rows, like pets/rain/lode/chum")
    joined = _joined_qu(tokens)
    for run in (tokens, joined):
        if width := _width(len(run), size):
            return [run[start : start + width] for start in range(0, len(run), width)]
    if any(_width(count, size) for count in range(len(joined), len(tokens))):
        raise WordsDBError("only some of its qu can be one tile; write those as [qu]")
    if size:
        raise WordsDBError(f"it has {len(tokens)} tiles, and {size} needs {size.cells}; fix one")
    raise WordsDBError(
        f"{len(tokens)} tiles make no square; split the rows with / or give `size='ROWSxCOLUMNS'`",
        kind="no square",
    )


def _width(count: int, size: Size | None) -> int | None:
    if size:
        return size.columns if count == size.cells else None
    return side if (side := math.isqrt(count)) ** 2 == count else None
