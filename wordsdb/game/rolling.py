"""Random boards, from dice or from a dictionary's letter frequencies."""

from collections.abc import Mapping, Sequence

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.dice import Dice, builtin_dice, load_dice
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile, parse_tile

LETTERS = "letters"


class Roller:
    """Makes boards of one size. `identity` is all that decides which boards a seed gives."""

    name: str
    identity: str
    size: Size
    tiles: tuple[Tile, ...]
    dice: list[list[int]] | None = None  # each die's faces, as positions in `tiles`

    def draw(
        self, count: int, cells: int, random: np.random.Generator, taken: Sequence[int] = ()
    ) -> np.ndarray:
        """`count` rows of `cells` positions in `tiles`, without the dice that are `taken`."""
        raise NotImplementedError

    def roll(self, count: int, random: np.random.Generator) -> BoardBatch:
        return BoardBatch(self.size, self.tiles, self.draw(count, self.size.cells, random))


class DiceRoller(Roller):
    """Any die may land on any cell. Spare dice stay in the box."""

    def __init__(self, dice: Dice, size: Size) -> None:
        if len(dice) < size.cells:
            raise WordsDBError(
                f"{dice.name} has {len(dice)} dice, and {size} needs {size.cells}; "
                "choose other dice or another size"
            )
        numbers: dict[Tile, int] = {}
        self.dice = [[numbers.setdefault(face, len(numbers)) for face in d] for d in dice.faces]
        self.name = dice.name
        self.size = size
        self.tiles = tuple(numbers)
        self.identity = dice.identity
        self._faces = np.concatenate(self.dice).astype(np.uint32)
        self._sides = np.array([len(die) for die in self.dice])
        self._firsts = np.cumsum(self._sides) - self._sides

    def draw(
        self, count: int, cells: int, random: np.random.Generator, taken: Sequence[int] = ()
    ) -> np.ndarray:
        sides = np.delete(self._sides, list(taken))
        firsts = np.delete(self._firsts, list(taken))
        rolled = self._faces[firsts + random.integers(sides, size=(count, len(sides)))]
        return random.permuted(rolled, axis=1)[:, :cells].copy()


class LetterRoller(Roller):
    """Each cell is drawn on its own, in proportion to `counts`."""

    def __init__(
        self, counts: Mapping[str, int], qu: bool, size: Size, name: str = LETTERS
    ) -> None:
        self.name = name
        self.size = size
        self.tiles = tuple(parse_tile(letter, qu) for letter in counts)
        self.identity = " ".join(f"{letter}:{count}" for letter, count in counts.items())
        self._chances = np.array(list(counts.values())) / sum(counts.values())

    def draw(
        self, count: int, cells: int, random: np.random.Generator, taken: Sequence[int] = ()
    ) -> np.ndarray:
        return random.choice(len(self.tiles), (count, cells), p=self._chances).astype(np.uint32)


def usual_dice(game: Game, size: Size, language: str | None = None) -> Dice | None:
    """The game's dice if they fill the board, else a built-in set that does, else None."""
    if game.dice is None:
        return None
    sets = (load_dice(dice, language) for dice in (game.dice, *builtin_dice()))
    return next((dice for dice in sets if len(dice) == size.cells), None)


def draw_letters(
    counts: Mapping[str, int], qu: bool, size: Size, count: int, random: np.random.Generator
) -> BoardBatch:
    return LetterRoller(counts, qu, size).roll(count, random)
