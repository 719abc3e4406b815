"""The Dictionaries view: what an uploaded list would give, and its import."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields as fields_of
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, request

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.spelling import languages
from wordsdb.web import fields
from wordsdb.web.database import db, on_progress
from wordsdb.web.markup import answer, view
from wordsdb.wordlists import ReadOptions, default_name, read_word_lists
from wordsdb.wordlists.limits import MAX_BYTES

routes = Blueprint("dictionaries", __name__)
MAX_UPLOAD = MAX_BYTES + 2**20  # with room for the rest of the form
_SAMPLE = 24


@routes.before_request
def _allow_uploads() -> None:
    request.max_content_length = MAX_UPLOAD


@routes.get("/dictionaries")
def show() -> str:
    listed = db.catalog.dictionaries
    return view("dictionaries", listed=listed, languages=sorted(languages()), most=MAX_BYTES)


@routes.post("/dictionaries")
def preview() -> dict[str, Any]:
    with _uploaded() as paths:
        read = read_word_lists(paths, ReadOptions(**_options()), on_progress)
    name = fields.text("name") or default_name(paths[0])
    sample = read.words[:: -(-len(read.words) // _SAMPLE)]
    return answer("import", report=read.report, name=name, sample=sample, status=None)


@routes.post("/import")
def store() -> dict[str, Any]:
    with _uploaded() as paths:
        named = {"name": fields.text("name"), "replace": fields.flag("replace")}
        result = db.import_words(paths, **named, **_options())  # type: ignore[arg-type]
    shown = {"report": result, "name": result.name, "sample": [], "status": result.status}
    return answer("import", **shown, listed=db.catalog.dictionaries)


def _options() -> dict[str, Any]:
    return {
        option.name: (fields.flag if option.default is False else fields.text)(option.name)
        for option in fields_of(ReadOptions)
    }


@contextmanager
def _uploaded() -> Iterator[list[Path]]:
    """The files keep their names, which tell their formats and pair a .dic with its .aff."""
    with TemporaryDirectory(prefix="wordsdb-") as folder:
        paths = []
        for upload in request.files.getlist("files"):
            path = Path(folder, _plain_name(upload.filename or ""))
            if path.exists():
                raise UsageError(f"two of the files are called {path.name}; rename one")
            upload.save(path)
            paths += [] if ".aff" in map(str.lower, path.suffixes) else [path]
        if not paths:
            raise UsageError("there is no list to read; choose one, and a .dic with its .aff")
        try:
            yield paths
        except WordsDBError as error:
            raise type(error)(str(error).replace(folder + os.sep, "")) from None


def _plain_name(sent: str) -> str:
    return (
        re.sub(r"[\x00-\x1f:*?\"<>|]", "", re.split(r"[/\\]", sent)[-1])[-60:].strip(". ")
        or "words"
    )
