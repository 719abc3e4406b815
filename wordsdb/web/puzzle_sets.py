"""The view of sets: their days, swaps, edits of words, trials and downloads."""

import base64
import io
import time
import zipfile
from itertools import groupby
from typing import Any

from flask import Blueprint, Response, request

from wordsdb import UsageError
from wordsdb.basics.letters import normalize
from wordsdb.results.cells import counted
from wordsdb.web import fields
from wordsdb.web.database import db, stoppable
from wordsdb.web.hand_outs import file_name
from wordsdb.web.markup import answer, as_file, view
from wordsdb.web.puzzles import made
from wordsdb.web.sent_files import scratch_folder

routes = Blueprint("puzzle_sets", __name__)
_MOVES = "require", "bonus", "strike", "restore"


@routes.get("/sets")
def show() -> str:
    return view("sets", sets=db.stored("sets").column("set"))


@routes.post("/sets")
@stoppable
def opened() -> dict[str, Any]:
    sets = db.stored("sets")
    if (name := fields.text("set")) is None:
        return answer("sets", sets=sets)
    number = fields.number("number")
    puzzles = db.puzzle_set(name, number)
    (about,) = (row for row in sets if row["set"] == normalize(name))
    edits = db.puzzle_edits(name, number)
    if number is None:
        by_month = groupby(puzzles, lambda row: f"{row['date']:%B %Y}")
        months = [(month, list(rows)) for month, rows in by_month]
        return answer("set", about=about, months=months, edits=edits, note=puzzles.note)
    return answer(
        "set_day",
        about=about,
        puzzle=puzzles[0],
        grid=db.puzzle_layout(name, number).trimmed(),
        edits={row["word"]: row for row in edits},  # the puzzle's own come last, and so hold
        note=puzzles.note,
    )


@routes.post("/new-set")
@stoppable
def new() -> dict[str, str]:
    """The message is the set's name."""
    name = normalize(_name())
    if name in db.stored("sets").column("set"):
        raise UsageError(
            f"there is a set {name} already; add to it under Sets, or choose a new name"
        )
    made(**fields.rules())
    return {"message": name}


@routes.post("/extend-set")
@stoppable
def extend() -> dict[str, str]:
    """Adds puzzles, or with the field `redo` swaps one."""
    db.puzzle_edits(_name())  # which fails if the set has gone
    puzzles = made()
    is_swap = fields.flag("redo")
    return {"message": puzzles.note if is_swap else f"Added {counted(len(puzzles), 'puzzle')}."}


@routes.post("/edit-set")
def edit() -> dict[str, str]:
    move = fields.choice("move", _MOVES) or _MOVES[0]
    number = None if fields.flag("everywhere") else fields.number("number")
    changed = db.edit_puzzles(_name(), number, **{move: fields.text("words") or ""})
    return {"message": changed.note}


@routes.post("/change-set")
def change() -> dict[str, str]:
    db.puzzle_set(_name(), 1, title=fields.text("title") or "", move_to=fields.text("move_to"))
    return {"message": "Changed. Download the site again to publish that."}


@routes.get("/trial")
def trial() -> Response:
    from wordsdb.report.site import trial_policy

    page = db.puzzle_trial(request.args.get("set", ""), request.args.get("number", 1, type=int))
    return Response(
        page, headers={"Content-Security-Policy": f"{trial_policy()}; frame-ancestors 'none'"}
    )


@routes.post("/set-file")
def file() -> dict[str, str]:
    name = _name()
    stem = file_name(name) or "puzzles"
    form = fields.choice("form", ("zip", "html", "json", "csv")) or "zip"
    if form == "zip":
        return {"name": f"{stem}.zip", "base64": _zipped(db.puzzle_site(name))}
    if form != "html":
        return as_file(db.puzzle_set(name), f"{stem}.{form}")
    with scratch_folder() as folder:
        db.puzzle_set(name, html=folder / "pages.html")
        return {"name": f"{stem}.html", "text": (folder / "pages.html").read_text(encoding="utf-8")}


def _name() -> str:
    if (name := fields.text("set")) is None:
        raise UsageError("give `set` a name")
    return name


def _zipped(files: dict[str, bytes]) -> str:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16  # or a web server could not read what is unpacked
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return base64.b64encode(packed.getvalue()).decode()
