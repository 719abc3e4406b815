"""The rules of a grid game: which cells touch, and what a word is worth."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsdb.game.board import Size
from wordsdb.game.tiles import Tile

# Multipliers are kept in thousandths, so that rounding down is exact.
MULTIPLIER_UNIT = 1000


@dataclass(frozen=True)
class Game:
    """A word scores (points for its length + its tiles' values) x multiplier, rounded down.

    An entry of `points` or `multipliers` holds from its length up to the next entry.
    """

    name: str
    description: str
    size: Size
    dice: str | tuple[str, ...] | None
    min_length: int
    qu: bool
    steps: tuple[tuple[int, int], ...]
    wrap: bool
    points: dict[int, int] = field(hash=False)
    extra_letter_points: int
    multipliers: dict[int, int] = field(hash=False)
    letter_values: dict[str, int] = field(hash=False)
    either_value: int | None
    special_tile_bonus: int
    shared_words_cancel: bool = True  # decides a round, but no score, so it is not in `rules`
    is_hexagonal: bool = False  # `steps` then go across in half cells

    def length_points(self, length: int) -> int:
        extra_letters = max(0, length - max(self.points, default=length))
        return _entry_for(length, self.points, 0) + extra_letters * self.extra_letter_points

    def multiplier(self, length: int) -> int:
        return _entry_for(length, self.multipliers, MULTIPLIER_UNIT)

    def word_points(self, length: int, tile_values: int = 0) -> int:
        """What a word of `length` letters scores on tiles whose values sum to `tile_values`."""
        if length < self.min_length:
            return 0
        base = self.length_points(length) + tile_values
        return base * self.multiplier(length) // MULTIPLIER_UNIT

    def tile_value(self, tile: Tile) -> int:
        """Tiles have values only in a game with letter values."""
        if not self.letter_values or not tile.spellings:
            return 0
        if tile.value is not None:
            return tile.value
        if len(tile.spellings) > 1 and self.either_value is not None:
            return self.either_value
        letters = max(sum(self.letter_values.get(c, 0) for c in s) for s in tile.spellings)
        special = tile.starts_word or tile.ends_word or len("".join(tile.spellings)) > 1
        return letters + self.special_tile_bonus * special

    def neighbours(self, size: Size) -> list[int]:
        """For each cell, the cells one step away, as bits."""
        masks = [0] * size.cells
        for cell in range(size.cells):
            for other in self.destinations(size, cell):
                if other is not None and other != cell:
                    masks[cell] |= 1 << other
        return masks

    def destinations(self, size: Size, cell: int) -> Iterator[int | None]:
        """Where each of `steps` leads from a cell, or None if it leaves the board."""
        rows, columns = size
        y, x = size.position(cell, self.is_hexagonal)
        for down, right in self.steps:
            laps, row = divmod(y + down, rows)
            column = x + right
            if self.is_hexagonal:
                # With an odd number of rows, the first fits under the last only half a cell along.
                column = (column - laps * (rows % 2)) // 2
            is_inside = laps == 0 and 0 <= column < columns
            yield row * columns + column % columns if is_inside or self.wrap else None

    @property
    def rules(self) -> str:
        """All that decides a score, as canonical JSON with the keys of a game file."""
        settings = {
            "min_length": self.min_length,
            "qu": self.qu,
            "neighbours": "hexagonal" if self.is_hexagonal else self.steps,
            "wrap": self.wrap,
            "points": self.points,
            "extra_letter_points": self.extra_letter_points,
            "multipliers": {n: m / MULTIPLIER_UNIT for n, m in self.multipliers.items()},
            "letter_values": self.letter_values,
            "either_value": self.either_value,
            "special_tile_bonus": self.special_tile_bonus,
        }
        # Unused settings are left out, so that a setting added later keeps every identity.
        used = {key: value for key, value in settings.items() if value or key in ("qu", "points")}
        if self.either_value == 0:
            used["either_value"] = 0
        return json.dumps(used, sort_keys=True, separators=(",", ":"))


def _entry_for(length: int, table: dict[int, int], default: int) -> int:
    reached = [start for start in table if start <= length]
    return table[max(reached)] if reached else default
