"""The Words views that look words up and search for them."""

import re
from typing import Any

from flask import Blueprint

from wordsdb import Table, UsageError
from wordsdb.web import fields
from wordsdb.web.database import db
from wordsdb.web.markup import answer, as_file, view
from wordsdb.web.sent_files import typed

routes = Blueprint("words", __name__)
MOST_LOOKED_UP = 50
MOST_LISTED = 500


@routes.get("/<any(words, search):name>")
def show(name: str) -> str:
    return view(name)


@routes.post("/words")
def lookup() -> dict[str, Any]:
    words = list(dict.fromkeys(re.findall(r"[^\s,;]+", fields.text("words") or "")))
    if len(words) > MOST_LOOKED_UP:
        raise UsageError(f"`words` has {len(words):,} words; give up to {MOST_LOOKED_UP}")
    rows = list(db.lookup(words, dictionary=fields.dictionary("dictionary")).as_spelt())
    each = len(rows) // len(words)
    return answer("words", entries=[rows[at : at + each] for at in range(0, len(rows), each)])


@routes.post("/search")
def search() -> dict[str, Any]:
    table = _found(MOST_LISTED + 1)
    rows = list(table)[:MOST_LISTED]
    return answer("search", rows=rows, has_more=len(table) > len(rows), note=table.note)


@routes.post("/search-csv")
def download() -> dict[str, str]:
    return as_file(_found(None), "words.csv")


def _found(limit: int | None) -> Table:
    lists = {name: fields.dictionary(name) for name in ("dictionary", "not_in")}
    with typed("bag") as bag:
        return db.search(**fields.arguments_for(db.search, **lists, bag=bag, limit=limit))
