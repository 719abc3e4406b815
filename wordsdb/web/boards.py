"""The Board view: words and score at each keystroke, rolling, and storing."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import asdict
from typing import Any

from flask import Blueprint

from wordsdb import ScoredBoard, UsageError, WordsDBError
from wordsdb.basics.spelling import rules_of
from wordsdb.web import fields
from wordsdb.web.database import db
from wordsdb.web.markup import answer, render, view

routes = Blueprint("boards", __name__)


@routes.get("/")
def show() -> str:
    return view("board")


@routes.post("/board")
def solve() -> dict[str, Any]:
    rules = fields.rules()
    text = fields.text("board") or ""
    names = dict.fromkeys(filter(None, [rules["dictionary"], fields.dictionary("other")]))
    game = rules["game"]
    with fields.blamed("board"):
        scored = [db.score_board(text, dictionary=name, game=game, store=False) for name in names]
    common = db.common_words(rules["dictionary"], fields.dictionary("common"))
    language = scored[0].language
    words = _listed(scored, common or set())
    only = [[points for _, _, points, *_, has in words if has == [n]] for n in range(len(scored))]
    common_count = None if common is None else sum(is_common for *_, is_common, _ in words)
    return {
        **answer("board", scored=scored, only=only, common=common_count),
        "board": drawn(scored[0]),
        "names": list(names),
        "words": words,
        "through": _paths_through(text, names, game),
        "hasCommon": common is not None,
        "spellingRules": language and asdict(rules_of(language)),
    }


@routes.post("/roll")
def roll() -> dict[str, str]:
    settings = {**fields.rules(), "size": fields.text("size"), "store": False}
    try:
        rolled = db.score_board(**settings)
    except WordsDBError as error:
        if error.kind != "foreign dice":
            raise
        rolled = db.score_board(**settings, dice="letters")  # The page offers no choice of dice.
    return {"board": rolled.board}


@routes.post("/store-board")
def store() -> dict[str, str]:
    scored = db.score_board(board_to_store(), **fields.rules())
    return {"message": f"Stored {scored.board} with its words, under {scored.dictionary}."}


def board_to_store() -> str:
    """An empty tray is a board of holes, which the API would keep."""
    if not (text := fields.text("board") or "").strip("./ "):
        raise UsageError("there is no board to store; type its letters into the tiles")
    return text


def drawn(scored: ScoredBoard) -> dict[str, Any]:
    """What the tray needs: the board's picture, and each tile as it is written."""
    rows = scored.tiles
    return {
        "columns": len(rows[0]),
        "tiles": ["" if tile == "." else tile for row in rows for tile in row],
        "picture": render("answers/grid.svg", grid=scored.layout),
        "isHexagonal": scored.is_hexagonal,
    }


def _paths_through(board: str, names: Iterable[str], game: str) -> list[tuple[str, str]] | None:
    """If a tile is chosen, the words that can take it, each with such a path."""
    if (tile := fields.text("tile")) is None:
        return None
    with fields.blamed("tile"):
        tables = [db.words_through(board, tile, dictionary=name, game=game) for name in names]
    return [(row["word"], row["path"]) for table in tables for row in table]


def _listed(scored: Sequence[ScoredBoard], common: Set[str]) -> list[tuple[Any, ...]]:
    """Each word, its spelling, points and path, whether it is common, and who has it."""
    words: dict[str, tuple[Any, ...]] = {}
    for number, each in enumerate(scored):
        columns = map(each.words.column, ("word", "spelling", "points", "path"))
        for row in zip(*columns, strict=True):
            words.setdefault(row[0], (*row, row[0] in common, []))[-1].append(number)
    return sorted(words.values())
