"""Puzzles to print: two to a page, and then their answers."""

import datetime
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wordsdb.game.board import Board
from wordsdb.game.game_files import neighbours_name
from wordsdb.game.rules import Game
from wordsdb.report.board import grid_of
from wordsdb.report.markup import render


class Puzzle(NamedTuple):
    """Words are in alphabetical order, and the theme's as given."""

    board: Board
    required: list[str]
    bonus: list[str]
    theme: list[str]
    paths: dict[str, tuple[int, ...]]
    spellings: dict[str, str]  # of the words that people write otherwise
    difficulty: float = 0.0

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)

    @property
    def by_length(self) -> list[tuple[int, list[str]]]:
        return [(n, list(words)) for n, words in groupby(sorted(self.required, key=len), len)]

    @property
    def showpiece(self) -> str:
        """The word whose path the answer draws."""
        return max(self.theme or self.required, key=len, default="")


class Heading(NamedTuple):
    number: int
    date: datetime.date | None


def puzzle_pages(
    puzzles: Sequence[Puzzle], headings: Sequence[Heading], game: Game, language: str | None
) -> str:
    grids = [grid_of(puzzle.board, game, language).trimmed() for puzzle in puzzles]
    return render(
        "puzzles.html",
        puzzles=list(zip(puzzles, grids, headings, strict=True)),
        game=game,
        has_usual_steps=neighbours_name(game) in ("all", "hexagonal") and not game.wrap,
    )
