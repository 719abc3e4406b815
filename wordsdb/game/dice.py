"""Sets of dice. On a die, `q` is always the Qu face and `.` a blocked one."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, silent
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.dice_files import die_of, read_dice
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tiles import Tile


@dataclass(frozen=True)
class Dice:
    name: str
    faces: tuple[tuple[Tile, ...], ...]

    def __len__(self) -> int:
        return len(self.faces)

    @property
    def identity(self) -> str:
        """The faces as text. Stored results know their dice by it, so its form must stay."""
        return " ".join("".join(face.text(True) for face in die) for die in self.faces)


@cache
def builtin_dice() -> dict[str, list[str]]:
    return tomllib.loads((Path(__file__).parent / "dice.toml").read_text(encoding="utf-8"))


def load_dice(
    dice: str | Path | tuple[str, ...], language: str | None = None, progress: Progress = silent
) -> Dice:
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
    left_out = LeftOut(str(path))
    faces = read_dice(read_small_text(path), language, left_out)
    left_out.tell(progress)
    return Dice(path.stem, faces)


def _parse(name: str, dice: list[str], language: str | None) -> Dice:
    try:
        faces = tuple(die_of(die, language) for die in dice)
    except WordsDBError as error:
        raise WordsDBError(f"dice {name!r}: {error}") from None
    if not faces or not all(faces):
        raise WordsDBError(f"dice {name!r} have no faces; write each die like aaeegn")
    return Dice(name, faces)
