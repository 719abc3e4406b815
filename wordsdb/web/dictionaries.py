"""The Dictionaries view: what an uploaded list would give, and its import."""

import re
from dataclasses import fields as fields_of
from pathlib import Path
from typing import Any

from flask import Blueprint, request

from wordsdb.basics.errors import UsageError
from wordsdb.basics.spelling import languages
from wordsdb.web import fields
from wordsdb.web.database import db, on_progress
from wordsdb.web.markup import answer, view
from wordsdb.web.sent_files import uploaded
from wordsdb.wordlists import ReadOptions, default_name, read_word_lists
from wordsdb.wordlists.limits import MAX_BYTES

routes = Blueprint("dictionaries", __name__)
MAX_UPLOAD = MAX_BYTES + 2**20  # with room for the rest of the form
_SAMPLE = 24
_AFFIX_FILE = re.compile(r"\.aff(\.(gz|bz2|xz))?$", re.IGNORECASE)


@routes.before_request
def _allow_uploads() -> None:
    request.max_content_length = MAX_UPLOAD


@routes.get("/dictionaries")
def show() -> str:
    listed = db.catalog.dictionaries
    return view("dictionaries", listed=listed, languages=sorted(languages()), most=MAX_BYTES)


@routes.post("/dictionaries")
def preview() -> dict[str, Any]:
    with uploaded("files") as paths:
        read = read_word_lists(_lists(paths), ReadOptions(**_options()), on_progress)
    name = fields.text("name") or default_name(_lists(paths)[0])
    sample = read.words[:: -(-len(read.words) // _SAMPLE)]
    return answer("import", report=read.report, name=name, sample=sample, status=None)


@routes.post("/import")
def store() -> dict[str, Any]:
    with uploaded("files") as paths:
        named = {"name": fields.text("name"), "replace": fields.flag("replace")}
        result = db.import_words(_lists(paths), **named, **_options())  # type: ignore[arg-type]
    shown = {"report": result, "name": result.name, "sample": [], "status": result.status}
    return answer("import", **shown, listed=db.catalog.dictionaries)


def _options() -> dict[str, Any]:
    options = {
        option.name: (fields.flag if option.default is False else fields.text)(option.name)
        for option in fields_of(ReadOptions)
    }
    return options | {"affixes": not fields.flag("no_affixes")}


def _lists(paths: list[Path]) -> list[Path]:
    """The reader finds an .aff by itself, beside its .dic."""
    if lists := [path for path in paths if not _AFFIX_FILE.search(path.name)]:
        return lists
    raise UsageError("there is no list to read; choose one, and a .dic with its .aff")
