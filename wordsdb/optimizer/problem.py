"""What is searched for: the size, the aim, and which boards are allowed."""

import re
from collections.abc import Sequence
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
    texts: str | Sequence[str],
    qu: bool,
    size: Size | None,
    usual_size: Size,
    language: str | None = None,
    argument: str = "fixed",
) -> tuple[Size, dict[int, Tile]]:
    """Reads a board with ? for each free cell, which gives the size too, or `a1=s,b2=e`.

    Several texts are laid over each other.
    """
    texts = [texts] if isinstance(texts, str) else texts
    pins: list[tuple[int, Tile]] = []
    try:
        for text in texts:
            if "=" not in text:
                board = parse_board(text, qu, size, language)
                size = board.size
                pins += enumerate(board.tiles)
        size = size or usual_size
        for text in texts:
            if "=" in text:
                pins += _named_cells(text, qu, size, language)
    except WordsDBError as error:
        raise UsageError(f"`{argument}`: {error}") from None
    fixed: dict[int, Tile] = {}
    for cell, tile in pins:
        if not tile.is_blank and fixed.setdefault(cell, tile) != tile:
            name = size.cell_name(cell)
            raise UsageError(f"`{argument}`: {name} is given twice, with different tiles; keep one")
    if len(fixed) == size.cells:
        raise UsageError(f"`{argument}` leaves no cell free; write ? for a free cell (. is a hole)")
    return size, fixed


def _named_cells(text: str, qu: bool, size: Size, language: str | None) -> list[tuple[int, Tile]]:
    cells = {size.cell_name(cell): cell for cell in range(size.cells)}
    pins = []
    for entry in re.findall(r"[^\s,;]+", text):
        name, _, written = entry.partition("=")
        cell = cells.get(name.lower())
        if cell is None or not written:
            last = size.cell_name(size.cells - 1)
            raise UsageError(f"cannot read {entry[:30]!r}; write like a1=s, for cells a1 to {last}")
        token = written if TOKEN.fullmatch(written) else f"[{written}]"
        pins.append((cell, spelt_tile(token, qu, language)))
    return pins
