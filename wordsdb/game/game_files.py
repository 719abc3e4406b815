"""Reads and checks games, which are TOML files, built in or the user's."""

import re
import tomllib
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import is_word, normalize
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.board import MAX_SIDE, Size
from wordsdb.game.dice import load_dice
from wordsdb.game.rules import MULTIPLIER_UNIT, Game
from wordsdb.game.tiles import MAX_VALUE

GAMES_FOLDER = Path(__file__).parent / "games"
MAX_MULTIPLIER = 1000
MAX_LENGTH = 1000
NEIGHBOURS = {
    "all": [(0, 1), (1, -1), (1, 0), (1, 1)],
    "orthogonal": [(0, 1), (1, 0)],
    "diagonal": [(1, -1), (1, 1)],
    "knight": [(1, -2), (1, 2), (2, -1), (2, 1)],
    "hexagonal": [(0, 2), (1, -1), (1, 1)],  # across in half cells
}
_TYPES: dict[str, Any] = {
    "name": str,
    "description": str,
    "size": str,
    "dice": str | list,
    "min_length": int,
    "qu": bool,
    "neighbours": str | list,
    "wrap": bool,
    "points": dict,
    "extra_letter_points": int,
    "multipliers": dict,
    "letter_values": dict,
    "either_value": int,
    "special_tile_bonus": int,
    "shared_words_cancel": bool,
}
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}


def builtin_games() -> list[str]:
    return sorted(path.stem for path in GAMES_FOLDER.glob("*.toml"))


def load_game(game: str | Path) -> Game:
    """A built-in game by name, or the game in a TOML file."""
    name = game.lower() if isinstance(game, str) else None
    path = GAMES_FOLDER / f"{name}.toml" if name in builtin_games() else Path(game)
    if path.suffix != ".toml" and not path.exists():
        raise WordsDBError(
            f"unknown game {str(game)!r}; use {', '.join(builtin_games())} or a TOML file",
            argument="game",
        )
    text = path.read_text(encoding="utf-8") if name in builtin_games() else read_small_text(path)
    try:
        return game_from(tomllib.loads(text), re.sub(r"[^\w.-]+", "-", path.stem))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        raise WordsDBError(f"{path} is not valid TOML: {error}; fix that line") from None
    except WordsDBError as error:
        raise WordsDBError(f"{path}: {error}") from None


def game_from(settings: dict[str, Any], default_name: str) -> Game:
    """A game from the settings of a game file."""
    _check_types(settings)
    get = settings.get
    if not get("points") and not get("letter_values"):
        raise WordsDBError("no word would score; add a [points] or [letter_values] table")
    if not re.fullmatch(r"[\w. -]{1,64}", get("name", "game")):
        raise WordsDBError("name must be 1 to 64 letters, digits, spaces, dots or hyphens")
    either = get("either_value")
    return Game(
        name=get("name", default_name),
        description=get("description", ""),
        size=Size.parse(get("size", "4x4")),
        dice=_dice(get("dice")),
        min_length=_number("min_length", get("min_length", 3), 1, MAX_LENGTH),
        qu=get("qu", True),
        steps=_steps(get("neighbours", "all")),
        wrap=get("wrap", False),
        points={_length(n): _number("points", p) for n, p in get("points", {}).items()},
        extra_letter_points=_number("extra_letter_points", get("extra_letter_points", 0)),
        multipliers={_length(n): _multiplier(m) for n, m in get("multipliers", {}).items()},
        letter_values={
            _letter(c): _number("letter_values", v) for c, v in get("letter_values", {}).items()
        },
        either_value=None if either is None else _number("either_value", either),
        special_tile_bonus=_number("special_tile_bonus", get("special_tile_bonus", 0)),
        shared_words_cancel=get("shared_words_cancel", True),
        is_hexagonal=get("neighbours") == "hexagonal",
    )


def _check_types(settings: dict[str, Any]) -> None:
    for key, value in settings.items():
        if key not in _TYPES:
            raise WordsDBError(f"unknown setting {key!r}; the settings are {', '.join(_TYPES)}")
        if not isinstance(value, _TYPES[key]):
            raise WordsDBError(f"{key} must be {_KINDS.get(_TYPES[key], 'a name or a list')}")


def _number(key: str, value: object, low: int = 0, high: int = MAX_VALUE) -> int:
    if type(value) is not int or not low <= value <= high:
        raise WordsDBError(f"{key} has {value!r}; use a whole number from {low} to {high}")
    return value


def _length(key: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", key):
        raise WordsDBError(
            f"{key!r} is not a word length; write entries like 5 = 2, and other settings "
            "above the first [table]"
        )
    return _number("a word length", int(key), 1, MAX_LENGTH)


def _letter(key: str) -> str:
    letter = normalize(key)
    if len(letter) != 1 or not is_word(letter):
        raise WordsDBError(f"letter_values has {key!r}; give one letter at a time, like a = 2")
    return letter


def _multiplier(value: Any) -> int:
    if type(value) not in (int, float) or not 0 <= value <= MAX_MULTIPLIER:
        raise WordsDBError(f"multipliers has {value!r}; use a number from 0 to {MAX_MULTIPLIER}")
    if round(value, 3) != value:
        raise WordsDBError(f"multipliers has {value!r}; use at most three decimals")
    return round(value * MULTIPLIER_UNIT)


def _steps(neighbours: str | list[Any]) -> tuple[tuple[int, int], ...]:
    steps = NEIGHBOURS.get(neighbours) if isinstance(neighbours, str) else neighbours
    if not steps or not all(isinstance(s, list | tuple) and len(s) == 2 for s in steps):
        raise WordsDBError(
            f"neighbours must be one of {', '.join(NEIGHBOURS)}, or steps like [[0, 1], [1, 0]]"
        )
    for step in steps:
        for distance in step:
            _number("neighbours", distance, -MAX_SIDE, MAX_SIDE)
    return _both_ways(steps)


def neighbours_name(game: Game) -> str:
    """What a game file calls the game's steps, or "custom"."""
    for name, steps in NEIGHBOURS.items():
        if _both_ways(steps) == game.steps and (name == "hexagonal") == game.is_hexagonal:
            return name
    return "custom"


def _both_ways(steps: list[Any]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted({(way * down, way * right) for down, right in steps for way in (1, -1)}))


def _dice(dice: str | list[Any] | None) -> str | tuple[str, ...] | None:
    if dice is None:
        return None
    if not all(isinstance(die, str) for die in dice):
        raise WordsDBError('dice must name a set or list each die\'s faces, like ["abcdef", ...]')
    checked = dice if isinstance(dice, str) else tuple(dice)
    load_dice(checked)
    return checked
