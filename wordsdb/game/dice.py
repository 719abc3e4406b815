"""Sets of dice. On a die, `q` is always the Qu face and `.` a blocked one."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.tiles import TOKEN, Tile, parse_tile


@dataclass(frozen=True)
class Dice:
    name: str
    faces: tuple[tuple[Tile, ...], ...]

    def __len__(self) -> int:
        return len(self.faces)


@cache
def builtin_dice() -> dict[str, list[str]]:
    return tomllib.loads((Path(__file__).parent / "dice.toml").read_text(encoding="utf-8"))


def load_dice(dice: str | Path | tuple[str, ...]) -> Dice:
    """A built-in set by name, a file with one die to a line, or each die's faces."""
    if isinstance(dice, tuple):
        return _parse("custom", list(dice))
    if str(dice) in builtin_dice():
        return _parse(str(dice), builtin_dice()[str(dice)])
    path = Path(dice)
    if not path.exists():
        raise WordsDBError(
            f"unknown dice {str(dice)!r}; use {', '.join(builtin_dice())} "
            "or a file with one die to a line"
        )
    lines = [line.partition("#")[0] for line in read_small_text(path).splitlines()]
    return _parse(path.stem, [die for line in lines for die in _dice_on(line)])


def _dice_on(line: str) -> list[str]:
    """Spaces and commas separate either the faces of one die or whole dice."""
    parts = line.replace(",", " ").split()
    if all(len(TOKEN.findall(part)) <= 2 for part in parts):
        faces = (part if len(TOKEN.findall(part)) == 1 else f"[{part}]" for part in parts)
        return ["".join(faces)] if parts else []
    return parts


def _parse(name: str, dice: list[str]) -> Dice:
    if not dice or not all(dice):
        raise WordsDBError(f"dice {name!r} have no faces; write each die like aaeegn")
    try:
        tokens = [TOKEN.findall(re.sub(r"Qu(?!\])", "q", die)) for die in dice]
        return Dice(name, tuple(tuple(parse_tile(face, True) for face in die) for die in tokens))
    except WordsDBError as error:
        raise WordsDBError(f"dice {name!r}: {error}") from None
