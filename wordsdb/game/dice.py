"""Sets of dice. On a die, `q` is always the Qu face and `.` a blocked one."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.tile_spelling import spelt_tile, split_tokens
from wordsdb.game.tiles import TOKEN, Tile


@dataclass(frozen=True)
class Dice:
    name: str
    faces: tuple[tuple[Tile, ...], ...]

    def __len__(self) -> int:
        return len(self.faces)


@cache
def builtin_dice() -> dict[str, list[str]]:
    return tomllib.loads((Path(__file__).parent / "dice.toml").read_text(encoding="utf-8"))


def load_dice(dice: str | Path | tuple[str, ...], language: str | None = None) -> Dice:
    """A built-in set by name, a file with one die to a line, or each die's faces."""
    if isinstance(dice, tuple):
        return _parse("custom", list(dice), language)
    if str(dice) in builtin_dice():
        return _parse(str(dice), builtin_dice()[str(dice)], language)
    path = Path(dice)
    if not path.exists():
        raise WordsDBError(
            f"unknown dice {str(dice)!r}; use {', '.join(builtin_dice())} "
            "or a file with one die to a line"
        )
    lines = [line.partition("#")[0] for line in read_small_text(path).splitlines()]
    return _parse(path.stem, [die for line in lines for die in _dice_on(line, language)], language)


def _dice_on(line: str, language: str | None) -> list[str]:
    """Spaces and commas separate either the faces of one die or whole dice."""
    parts = line.replace(",", " ").split()
    if all(len(split_tokens(part, language)) <= 2 for part in parts):
        faces = (part if TOKEN.fullmatch(part) else f"[{part}]" for part in parts)
        return ["".join(faces)] if parts else []
    return parts


def _parse(name: str, dice: list[str], language: str | None) -> Dice:
    tokens = [split_tokens(re.sub(r"Qu(?!\])", "q", die), language) for die in dice]
    if not tokens or not all(tokens):
        raise WordsDBError(f"dice {name!r} have no faces; write each die like aaeegn")
    try:
        faces = (tuple(spelt_tile(face, True, language) for face in die) for die in tokens)
        return Dice(name, tuple(faces))
    except WordsDBError as error:
        raise WordsDBError(f"dice {name!r}: {error}") from None
