"""Random boards, from dice or from a dictionary's letter frequencies."""

from collections.abc import Mapping

import numpy as np

from wordsdb.errors import WordsDBError
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.dice import Dice, builtin_dice, load_dice
from wordsdb.game.rules import Game
from wordsdb.game.tiles import parse_tile


def usual_dice(game: Game, size: Size) -> Dice | None:
    """The game's dice if they fill the board, else a built-in set that does, else None."""
    if game.dice is None:
        return None
    sets = (load_dice(dice) for dice in (game.dice, *builtin_dice()))
    return next((dice for dice in sets if len(dice) == size.cells), None)


def roll_dice(dice: Dice, size: Size, count: int, random: np.random.Generator) -> BoardBatch:
    """Any die may land on any cell. Spare dice stay in the box."""
    if len(dice) < size.cells:
        raise WordsDBError(
            f"{dice.name} has {len(dice)} dice, and {size} needs {size.cells}; "
            "choose other dice or another size"
        )
    tiles = tuple(dict.fromkeys(face for die in dice.faces for face in die))
    faces = np.array([tiles.index(face) for die in dice.faces for face in die], np.uint32)
    sides = np.array([len(die) for die in dice.faces])
    rolled = faces[np.cumsum(sides) - sides + random.integers(sides, size=(count, len(dice)))]
    return BoardBatch(size, tiles, random.permuted(rolled, axis=1)[:, : size.cells].copy())


def draw_letters(
    counts: Mapping[str, int], qu: bool, size: Size, count: int, random: np.random.Generator
) -> BoardBatch:
    """Each cell is drawn on its own, in proportion to `counts`."""
    weights = np.array(list(counts.values()), float)
    cells = random.choice(len(weights), size=(count, size.cells), p=weights / weights.sum())
    tiles = tuple(parse_tile(letter, qu) for letter in counts)
    return BoardBatch(size, tiles, cells.astype(np.uint32))
