"""Gathers the views."""

from pathlib import Path

from flask import Flask, Response, send_from_directory

from wordsdb import WordsDB, report
from wordsdb.web import (
    boards,
    chains,
    comparisons,
    dictionaries,
    hosting,
    judge,
    menus,
    optimizations,
    puzzle_sets,
    puzzles,
    queries,
    rounds,
    stored,
    words,
)
from wordsdb.web.invitation import Invitation
from wordsdb.web.responses import MAX_FORM, finish_responses

_TOPICS = (
    boards,
    optimizations,
    rounds,
    hosting,
    words,
    judge,
    chains,
    dictionaries,
    comparisons,
    puzzles,
    puzzle_sets,
    queries,
    stored,
    menus,
)
_REPORT_STATIC = Path(report.__file__).with_name("static")


def create_app(database: WordsDB, invitation: Invitation | None = None) -> Flask:
    # The addresses of scripts mirror their folders, so that an import means the same on disk.
    app = Flask(__name__, static_url_path="/web/static")
    # Files may be kept for long, since each start of the server gives them new addresses.
    app.config.update(SEND_FILE_MAX_AGE_DEFAULT=86_400)
    # Flask has a lower limit of its own for each field.
    app.config.update(MAX_CONTENT_LENGTH=MAX_FORM, MAX_FORM_MEMORY_SIZE=MAX_FORM)
    app.extensions.update(database=database, invitation=invitation)
    for topic in _TOPICS:
        app.register_blueprint(topic.routes)
    app.add_url_rule("/report/static/<name>", view_func=_report_file)
    finish_responses(app)
    return app


def _report_file(name: str) -> Response:
    return send_from_directory(_REPORT_STATIC, name)
