"""A solver, with the stored dictionary and the game that its results belong to."""

from typing import TYPE_CHECKING, NamedTuple

from wordsdb.game.board import Board, Size
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.store.dictionaries import Dictionary

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver


class Scorer(NamedTuple):
    dictionary: Dictionary
    game: Game
    solver: "BatchSolver"

    def board(self, text: str, size: Size | None = None) -> Board:
        return parse_board(text, self.game.qu, size)
