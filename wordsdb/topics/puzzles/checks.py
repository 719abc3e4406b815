"""Conditions that a finished puzzle is tested for. Those that steer the search are `Targets`."""

from collections.abc import Callable
from typing import NamedTuple

from wordsdb.game.tiles import HOLE
from wordsdb.report.puzzles import Puzzle


class Check(NamedTuple):
    holds: Callable[[Puzzle], bool]
    condition: str  # to follow "found no puzzle such that"
    remedy: str


def checks_for(every_tile: bool) -> list[Check]:
    checks = []
    if every_tile:
        condition = "every tile is in a required word"
        checks.append(Check(_uses_every_tile, condition, "add `unused_tiles=True`"))
    return checks


def _uses_every_tile(puzzle: Puzzle) -> bool:
    """The search counts every path, but a tile must lie on one that is published."""
    used = {cell for word in puzzle.required for cell in puzzle.paths[word]}
    return len(used) >= sum(tile != HOLE for tile in puzzle.board.tiles)
