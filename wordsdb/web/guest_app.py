"""All that a guest's phone can reach. It shares no route with the host's page."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, request, send_from_directory

import wordsdb
from wordsdb import UsageError, WordsDB, WordsDBError
from wordsdb.report.board import grid_of_faces
from wordsdb.web import fields
from wordsdb.web.guard import guests_refusal
from wordsdb.web.labels import sentence_for
from wordsdb.web.markup import render
from wordsdb.web.responses import with_headers

routes = Blueprint("guests", __name__)
MAX_REQUEST = 2**17
_STYLES = (
    *("report/static/picture.css", "report/static/page.css", "report/static/rounds.css"),
    *("web/static/shell.css", "web/static/controls.css", "web/static/answers.css"),
    *("web/static/round.css", "web/static/guest.css"),
)
_FILES = (*_STYLES, "report/static/dom.js", "web/static/guest.js", "web/static/icon.png")


def create_guest_app(database: WordsDB) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST)
    app.extensions["guests"] = database.game_night().guests
    app.register_blueprint(routes)
    app.register_error_handler(WordsDBError, _failure)
    for status in (404, 405):
        app.register_error_handler(status, lambda _: guests_refusal())
    app.after_request(_with_guests_headers)
    return app


@routes.get("/")
def show() -> str:
    return render("guest/page.html", styles=_STYLES)


@routes.get("/files/<path:name>")
def file(name: str) -> Response:
    if name not in _FILES:
        abort(404)
    return send_from_directory(Path(wordsdb.__file__).parent, name)


@routes.post("/join")
def join() -> dict[str, Any]:
    current_app.extensions["guests"].join(_key(), request.form.get("name", ""))
    return _news()


@routes.post("/news")
def exchange() -> dict[str, Any]:
    """Takes the guest's words if they have changed, and tells how things stand."""
    has_gone: Callable[[], bool] = request.environ["waitress.client_disconnected"]
    if has_gone():  # It waited too long in the queue, and the phone has sent it again.
        return {}
    if (turn := fields.number("turn")) is None:
        return _news()
    words, edit = request.form.get("words", ""), fields.number("edit") or 0
    try:
        current_app.extensions["guests"].hand_in(_key(), turn, words, edit, fields.flag("is_done"))
    except UsageError as error:
        return _news() | {"refusal": sentence_for(error)}
    except WordsDBError as error:
        if error.kind != "closed":  # The news shows that, and which edit was the last in time.
            raise
    return _news()


def _key() -> str:
    return request.form.get("key", "")


def _news() -> dict[str, Any]:
    if (view := current_app.extensions["guests"].view(_key())) is None:
        return {"name": None}
    return {
        "name": view.guest.player,
        "match": view.match,
        "turn": view.turn,
        "words": view.guest.words,
        "edit": view.guest.edit,
        "isDone": view.guest.is_done,
        "html": render("guest/news.html", view=view, grid_of_faces=grid_of_faces),
    }


def _failure(error: WordsDBError) -> dict[str, Any]:
    """Other messages may name the host's files and programs."""
    if isinstance(error, UsageError):
        return {"error": sentence_for(error)}
    return {"error": "The host's database is busy."}


def _with_guests_headers(response: Response) -> Response:
    # Browsers report this one as an error on plain HTTP, except from loopback.
    del with_headers(response).headers["Cross-Origin-Opener-Policy"]
    return response
