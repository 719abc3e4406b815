"""Reads what a page sent. Where the API takes a name or a file, only a known name passes."""

from collections.abc import Collection
from typing import Any

from flask import request

from wordsdb.api.base import BUILTIN
from wordsdb.basics.errors import UsageError
from wordsdb.play.played_words import words_in
from wordsdb.web.database import db


def text(name: str) -> str | None:
    return request.form.get(name, "").strip() or None


def words(name: str) -> list[str]:
    return words_in(text(name) or "")


def flag(name: str) -> bool:
    return text(name) is not None


def number(name: str, most: int = 10**12) -> int | None:
    if (typed := text(name)) is None:
        return None
    if not (typed.isdecimal() and len(typed) < 20 and int(typed) <= most):
        limit = f" up to {most:,}" * (most < 10**12)
        raise UsageError(f"`{name}` is {typed[:30]!r}; give a whole number{limit}, in digits")
    return int(typed)


def choice(name: str, known: Collection[str]) -> str | None:
    if (chosen := text(name)) is not None and chosen not in known:
        raise UsageError(f"`{name}` is {chosen[:100]!r}; choose one of {', '.join(known)}")
    return chosen


def dictionary(name: str) -> str | None:
    return choice(name, db.catalog.names)


def rules() -> dict[str, Any]:
    """The arguments `dictionary` and `game`."""
    game = choice("game", db.catalog.games.column("game"))
    return {"dictionary": dictionary("dictionary") or BUILTIN, "game": game or "boggle"}


def given(**arguments: Any) -> dict[str, Any]:
    """Leaves what was not filled in to the API's defaults."""
    return {name: value for name, value in arguments.items() if value is not None}
