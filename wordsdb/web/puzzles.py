"""The Puzzles view. One answer holds the preview and every file, so nothing is made twice."""

from typing import Any

from flask import Blueprint

from wordsdb import Table, UsageError, WordsDBError
from wordsdb.results.cells import counted
from wordsdb.web import fields
from wordsdb.web.database import db, stoppable
from wordsdb.web.markup import answer, as_file, view
from wordsdb.web.sent_files import scratch_folder, typed

routes = Blueprint("puzzles", __name__)
MOST_MADE = 366
MOST_PREVIEWED = 24
_MOST_SECONDS = 60


@routes.get("/puzzles")
def show() -> str:
    return view("puzzles", dice=db.dice().column("name"), sets=db.stored("sets"))


@routes.post("/puzzles")
@stoppable
def make() -> dict[str, Any]:
    rules = fields.rules()
    with scratch_folder() as folder:
        pages = folder / "puzzles.html"
        table = made(**rules, html=pages, store=False)
        files = {"html": {"name": pages.name, "text": pages.read_text(encoding="utf-8")}}
    files |= {form: as_file(table, f"puzzles.{form}") for form in ("json", "csv")}
    previews = [
        (row, db.score_board(row["board"], store=False, **rules).layout.trimmed())
        for row in table[:MOST_PREVIEWED]
    ]
    shown = answer("puzzles", previews=previews, count=len(table), note=table.note, seed=_seed())
    return {**shown, "files": files, "boards": table.column("board"), "rules": rules}


@routes.post("/store-puzzles")
def store() -> dict[str, str]:
    stored = db.score_boards((fields.text("boards") or "").splitlines(), **fields.rules())
    return {"message": f"Stored {counted(len(stored), 'board')}, with every word."}


def made(**settings: Any) -> Table:
    """The puzzles that the fields ask for. A set supplies what they leave out."""
    board = fields.text("own_board")
    # The request's own thread does the search, since only it can see that the page has gone.
    settings = {"board": board, "threads": None if board else 1} | _conditions() | settings
    with typed("themes") as themes:
        arguments = fields.arguments_for(db.puzzle, themes=themes, **settings)
        try:
            return db.puzzle(**arguments)
        except WordsDBError as error:
            if error.argument == "board" or error.kind == "no square":
                error.argument = "own_board"
            if error.kind == "no puzzle" and error.result and "set" in arguments:
                kept = f"The set keeps the {counted(len(error.result), 'puzzle')} made before that"
                raise error.reworded(f"{error}. {kept}") from None
            raise


def _conditions() -> dict[str, Any]:
    """Those that the page limits, or reads in a way of its own."""
    themes = [line for line in (fields.text("themes") or "").splitlines() if line.strip()]
    if len(themes) > MOST_MADE:
        raise UsageError(f"`themes` has {len(themes):,} lines; give up to {MOST_MADE}")
    return {
        "count": fields.number("count", MOST_MADE),
        "seconds": fields.number("seconds", _MOST_SECONDS),
        "common": fields.dictionary("common"),
        "avoid_list": fields.dictionary("avoid_list"),
        "dice": fields.choice("dice", db.dice().column("name")),
        "avoid": False if fields.flag("rude") else None,
        "seed": _seed(),
    }


def _seed() -> int | None:
    """The one that was typed, or else the one that the page drew."""
    is_drawn = not (fields.text("seed") or fields.text("own_board"))
    return fields.number("drawn_seed" if is_drawn else "seed")
