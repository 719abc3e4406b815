"""The Dictionaries view: what an uploaded list would give, and its import."""

import re
from pathlib import Path
from typing import Any

from flask import Blueprint, request

from wordsdb import ImportResult, UsageError
from wordsdb.basics.defaults import MAX_LIST_BYTES
from wordsdb.basics.spelling import languages
from wordsdb.web import fields
from wordsdb.web.database import db
from wordsdb.web.markup import answer, view
from wordsdb.web.sent_files import uploaded

routes = Blueprint("dictionaries", __name__)
MAX_UPLOAD = MAX_LIST_BYTES + 2**20  # with room for the rest of the form
_AFFIX_FILE = re.compile(r"\.aff(\.(gz|bz2|xz))?$", re.IGNORECASE)


@routes.before_request
def _allow_uploads() -> None:
    request.max_content_length = MAX_UPLOAD


@routes.get("/dictionaries")
def show() -> str:
    listed = db.dictionaries()
    return view("dictionaries", listed=listed, languages=sorted(languages()), most=MAX_LIST_BYTES)


@routes.post("/dictionaries")
def preview() -> dict[str, Any]:
    result = _import(dry_run=True)
    return answer("import", report=result, name=result.name, sample=result.sample, status=None)


@routes.post("/import")
def store() -> dict[str, Any]:
    result = _import(dry_run=False)
    shown = {"report": result, "name": result.name, "sample": [], "status": result.status}
    return answer("import", **shown, listed=db.dictionaries())


def _import(dry_run: bool) -> ImportResult:
    affixes = not fields.flag("no_affixes")
    options = fields.arguments_for(db.import_words, affixes=affixes, dry_run=dry_run)
    with uploaded("files") as paths:
        return db.import_words(_lists(paths), **options)


def _lists(paths: list[Path]) -> list[Path]:
    """The reader finds an .aff by itself, beside its .dic."""
    if lists := [path for path in paths if not _AFFIX_FILE.search(path.name)]:
        return lists
    raise UsageError("there is no list to read; choose one, and a .dic with its .aff")
