"""What is searched for: the size, the aim, and which boards are allowed."""

import re
from dataclasses import dataclass, field

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.board import Board, Size
from wordsdb.game.dice import Dice
from wordsdb.game.parsing import parse_board
from wordsdb.game.tile_spelling import spelt_tile
from wordsdb.game.tiles import BLANK, TOKEN, Tile

OBJECTIVES = ("points", "words")
_FREE = Tile((BLANK,))


@dataclass(frozen=True)
class Problem:
    size: Size
    objective: str = "points"
    fixed: dict[int, Tile] = field(default_factory=dict)
    containing: str | None = None
    dice: Dice | None = None
    avoided: tuple[str, ...] = ()
    language: str | None = None  # whose spelling cuts words into tiles

    @property
    def free_cells(self) -> list[int]:
        return [cell for cell in range(self.size.cells) if cell not in self.fixed]

    def pattern(self, qu: bool) -> str | None:
        """The fixed cells as `parse_fixed` reads them."""
        tiles = tuple(self.fixed.get(cell, _FREE) for cell in range(self.size.cells))
        return Board(self.size, tiles).text(qu) if self.fixed else None


def check_objective(objective: str | None) -> None:
    if objective is not None and objective not in OBJECTIVES:
        raise UsageError(f"unknown objective {objective!r}; use {' or '.join(OBJECTIVES)}")


def parse_fixed(
    text: str,
    qu: bool,
    size: Size | None,
    usual_size: Size,
    language: str | None = None,
    argument: str = "fixed",
) -> tuple[Size, dict[int, Tile]]:
    """Reads a board with ? for each free cell, which gives the size too, or `a1=s,b2=e`."""
    try:
        if "=" in text:
            size = size or usual_size
            tiles = _named_cells(text, qu, size, language)
        else:
            board = parse_board(text, qu, size, language)
            size, tiles = board.size, dict(enumerate(board.tiles))
    except WordsDBError as error:
        raise UsageError(f"`{argument}`: {error}") from None
    fixed = {cell: tile for cell, tile in tiles.items() if not tile.is_blank}
    if len(fixed) == size.cells:
        raise UsageError(f"`{argument}` leaves no cell free; write ? for a free cell (. is a hole)")
    return size, fixed


def _named_cells(text: str, qu: bool, size: Size, language: str | None) -> dict[int, Tile]:
    cells = {size.cell_name(cell): cell for cell in range(size.cells)}
    tiles: dict[int, Tile] = {}
    for entry in re.findall(r"[^\s,;]+", text):
        name, _, written = entry.partition("=")
        cell = cells.get(name.lower())
        if cell is None or not written:
            last = size.cell_name(size.cells - 1)
            raise UsageError(f"cannot read {entry[:30]!r}; write like a1=s, for cells a1 to {last}")
        if cell in tiles:
            raise UsageError(f"{name} is given twice; keep one")
        token = written if TOKEN.fullmatch(written) else f"[{written}]"
        tiles[cell] = spelt_tile(token, qu, language)
    return tiles
