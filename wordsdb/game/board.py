"""A rectangle of tiles. Cells are numbered by rows, from 0."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.game.tiles import Tile

MAX_SIDE = 8


class Size(NamedTuple):
    rows: int
    columns: int

    @classmethod
    def parse(cls, text: str) -> "Size":
        match = re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", text.lower())
        if not match or not (size := cls(int(match[1]), int(match[2]))).is_allowed:
            raise UsageError(
                f"{text!r} is not a size; give rows by columns, from 1x1 to {MAX_SIDE}x{MAX_SIDE}",
                argument="size",
            )
        return size

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def is_allowed(self) -> bool:
        return min(self) >= 1 and max(self) <= MAX_SIDE

    def position(self, cell: int, is_hexagonal: bool) -> tuple[int, int]:
        """How far down and across a cell lies.

        Hexagons count across in half cells, as every second row is half a cell to the right.
        """
        row, column = divmod(cell, self.columns)
        return row, 2 * column + row % 2 if is_hexagonal else column

    def cell_name(self, cell: int) -> str:
        """Column letter and row number, as in a spreadsheet: the top left cell is a1."""
        row, column = divmod(cell, self.columns)
        return f"{chr(ord('a') + column)}{row + 1}"

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


@dataclass(frozen=True)
class Board:
    size: Size
    tiles: tuple[Tile, ...]

    @property
    def rows(self) -> list[tuple[Tile, ...]]:
        width = self.size.columns
        return [self.tiles[start : start + width] for start in range(0, len(self.tiles), width)]

    def text(self, qu: bool) -> str:
        """The one written form. A single row ends in a slash, or `abcd` would read as 2x2."""
        rows = ["".join(tile.text(qu) for tile in row) for row in self.rows]
        return f"{rows[0]}/" if len(rows) == 1 else "/".join(rows)
