"""Lists the best of the stored boards."""

from itertools import groupby
from pathlib import Path

from wordsdb.game.board import Size
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import canonical, symmetries
from wordsdb.results.table import Table
from wordsdb.store import dictionaries, games
from wordsdb.store.session import Session

_COPIES = 8  # a board may be stored turned and mirrored in so many ways


def top(
    session: Session,
    dictionary_names: list[str],
    game_names: list[str | Path],
    sizes: list[str],
    objective: str,
    limit: int,
) -> Table:
    """An empty list stands for all dictionaries, games or sizes."""
    table = session.table(
        "top_boards",
        dictionaries=[dictionaries.require(session, name).name for name in dictionary_names],
        games=[games.resolve(session, name).name for name in game_names],
        sizes=[str(Size.parse(size)) for size in sizes],
        objective=objective,
        limit=limit * _COPIES,
    )
    rules = games.stored(session)
    rows = []
    for (_, name, _), group in groupby(table.rows, lambda row: row[-3:]):
        rows += _distinct(list(group), rules[name], limit)
    best = Table.from_rows(table.columns, rows)
    best.note = "" if rows else "No such boards are stored. Find some with: wordsdb optimize"
    return best


def _distinct(rows: list[tuple], game: Game, limit: int) -> list[tuple]:
    """The first rows whose boards, all of one size, are not copies of each other."""
    orders = symmetries(parse_board(rows[0][0], game.qu).size, game)
    firsts: dict[object, tuple] = {}
    for row in rows:
        firsts.setdefault(canonical(parse_board(row[0], game.qu), game, orders), row)
        if len(firsts) == limit:
            break
    return list(firsts.values())
