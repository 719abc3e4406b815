"""The page's database, and what its requests hear of the API's progress."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import cast

from flask import current_app, g, has_request_context, request
from werkzeug.local import LocalProxy

from wordsdb import Step, WordsDB, WordsDBError
from wordsdb.basics.defaults import AVOID_LIST, COMMON_LIST
from wordsdb.basics.progress import Progress

db = cast(WordsDB, LocalProxy(lambda: current_app.extensions["database"]))
listener = ContextVar[Progress | None]("listener", default=None)  # of work outside a request


def list_names() -> list[str]:
    """The dictionaries, with the built-in helper lists."""
    return sorted({*db.dictionaries().column("name"), COMMON_LIST, AVOID_LIST})


def notices() -> list[str]:
    """What this request's input gave cause to say, such as letters that are in no word."""
    return g.setdefault("notices", [])


def stop_if_abandoned() -> None:
    """The page stops work by dropping its request."""
    has_gone: Callable[[], bool] = request.environ["waitress.client_disconnected"]
    if has_gone():
        raise WordsDBError("stopped")


def on_progress(step: Step) -> None:
    if listen := listener.get():
        listen(step)
    elif has_request_context():
        stop_if_abandoned()
        if step.kind == "remark" and step.label not in notices():
            notices().append(step.label)
