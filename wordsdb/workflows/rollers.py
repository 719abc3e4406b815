"""Chooses what boards are rolled with."""

import math
from pathlib import Path

from wordsdb.game.board import Size
from wordsdb.game.dice import load_dice
from wordsdb.game.rolling import LETTERS, DiceRoller, LetterRoller, Roller, usual_dice
from wordsdb.workflows.scorers import Scorer


def roller_for(scorer: Scorer, dice: str | Path | None, size: Size | None) -> Roller:
    """The named dice, else the game's usual ones, else the dictionary's letters."""
    game = scorer.game
    if dice is not None and dice != LETTERS:
        named = load_dice(dice, scorer.language)
        side = math.isqrt(len(named))
        fits = len(named) != game.size.cells and side**2 == len(named)
        square = Size(side, side)
        return DiceRoller(named, size or (square if fits and square.is_allowed else game.size))
    size = size or game.size
    if dice is None and (usual := usual_dice(game, size, scorer.language)):
        return DiceRoller(usual, size)
    counts = scorer.tile_counts()
    return LetterRoller(counts, game.qu, size, f"{LETTERS} of {scorer.dictionary.name}")


def usual_size(scorer: Scorer, dice: str | Path | None) -> Size:
    """Of a board that is searched for: the game's, or a larger one that `dice` fill."""
    has_spares = dice is not None and len(load_dice(dice, scorer.language)) > scorer.game.size.cells
    return roller_for(scorer, dice, None).size if has_spares else scorer.game.size
