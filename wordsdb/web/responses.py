"""Gives every response its headers, and every failure its words."""

import mimetypes

from flask import Flask, Response, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from wordsdb import WordsDBError
from wordsdb.report.markup import policy_hash, static
from wordsdb.web.database import is_own_lock
from wordsdb.web.labels import field_of, sentence_for
from wordsdb.web.markup import render

MAX_FORM = 2**20
# Pictures and the puzzles' pages carry these style sheets inside them.
_INNER_STYLES = " ".join(
    f"'sha256-{policy_hash(static(name))}'" for name in ("picture.css", "puzzles.css")
)
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' {_INNER_STYLES}; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HTTP_FAILURES = {
    404: "there is no such view; choose one above",
    413: f"the page takes {MAX_FORM >> 20} MiB of text at once; send less, or use the command",
    500: "wordsdb has a fault; its terminal has the details, which are worth reporting",
}


def finish_responses(app: Flask) -> None:
    # Windows takes these from its registry, where editors leave types that browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.register_error_handler(WordsDBError, _failure)
    app.register_error_handler(HTTPException, _http_failure)
    app.after_request(with_headers)


def with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _failure(error: WordsDBError) -> ResponseReturnValue:
    """With status 200: half-typed input is an ordinary answer, which a browser should not log."""
    message = sentence_for(error)
    is_held = error.kind == "locked"
    if request.method == "POST":
        is_queued = is_own_lock(error)
        return {"error": message, "field": field_of(error), "held": is_held, "queued": is_queued}
    return render("failure.html", view="", message=message, is_held=is_held)


def _http_failure(error: HTTPException) -> Response:
    cause = _HTTP_FAILURES.get(error.code or 500, error.name)
    return make_response(_failure(WordsDBError(cause)), error.code)
