"""A game's rules in words."""

from itertools import pairwise

from wordsdb.game.game_files import neighbours_name
from wordsdb.game.rules import MULTIPLIER_UNIT, Game

GAME_COLUMNS = ("game", "size", "min_length", "q_tile", "neighbours", "dice", "points")


def describe(game: Game) -> tuple[str, str, int, str, str, str | None, str]:
    """A row of GAME_COLUMNS."""
    dice = "custom" if isinstance(game.dice, tuple) else game.dice
    q_tile = "Qu" if game.qu else "Q"
    return game.name, str(game.size), game.min_length, q_tile, _moves(game), dice, _points(game)


def _moves(game: Game) -> str:
    name = neighbours_name(game)
    return f"{name}, wrapping" if game.wrap else name


def _points(game: Game) -> str:
    parts = []
    if game.points:
        more = f", then {game.extra_letter_points} a letter" if game.extra_letter_points else ""
        parts.append(_by_length({n: str(p) for n, p in game.points.items()}, not more) + more)
    if game.letter_values:
        parts.append("sum of tile values")
    if game.multipliers:
        factors = {n: f"x{m / MULTIPLIER_UNIT:g}" for n, m in game.multipliers.items()}
        parts.append(_by_length(factors, True))
    return "; ".join(parts)


def _by_length(table: dict[int, str], open_ended: bool) -> str:
    starts = sorted(table)
    spans = [f"{a}-{b - 1}" if b - a > 1 else str(a) for a, b in pairwise(starts)]
    spans.append(f"{starts[-1]}+" if open_ended else str(starts[-1]))
    return ", ".join(f"{span}: {table[n]}" for span, n in zip(spans, starts, strict=True))
