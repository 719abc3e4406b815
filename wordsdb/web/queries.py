"""The SQL view. Each query has a process of its own, which is shut off from files and can be
ended at any moment."""

import json
import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, request

import wordsdb
from wordsdb import WordsDBError
from wordsdb.basics import child_processes
from wordsdb.web import fields, query_help
from wordsdb.web.database import db, own_processes, stop_if_abandoned, stoppable
from wordsdb.web.markup import answer, view

routes = Blueprint("queries", __name__)
MOST_SHOWN = 10_000
MOST_DOWNLOADED = 1_000_000
_USUAL_LIMIT = 100


@routes.get("/sql")
def show() -> str:
    examples = query_help.examples(db.dictionaries().column("name"))
    views = query_help.definitions(db, "view")
    macros = query_help.definitions(db, "macro")
    return view("sql", examples=examples, views=views, macros=macros)


@routes.post("/sql")
@stoppable
def run() -> dict[str, Any]:
    return answer("sql", **_ask(fields.number("limit", MOST_SHOWN) or _USUAL_LIMIT, "screen"))


@routes.post("/sql-csv")
@stoppable
def download() -> dict[str, Any]:
    result = _ask(MOST_DOWNLOADED, "csv")
    if result["has_more"]:
        raise WordsDBError(
            f"the result has over {MOST_DOWNLOADED:,} rows; add a LIMIT, or use wordsdb export"
        )
    return {"name": "query.csv", "text": result["csv"]}


def _ask(limit: int, form: str) -> dict[str, Any]:
    query = request.form.get("query", "")
    asked = {"path": str(db.path), "query": query, "limit": limit, "form": form}
    try:
        result = json.loads(_output_for(json.dumps(asked).encode() + b"\n"))
    except ValueError:
        raise WordsDBError(
            "the query broke off, perhaps for lack of memory; ask for less"
        ) from None
    if "error" in result:
        with fields.blamed("query"):
            raise WordsDBError(result["error"], kind=result["kind"])
    return result


def _output_for(line: bytes) -> bytes:
    """The child's input stays open: when it closes, the child knows that the server has gone."""
    folders = [str(Path(wordsdb.__file__).parent.parent), os.environ.get("PYTHONPATH")]
    with (
        child_processes.start("wordsdb.web.query_process", filter(None, folders)) as child,
        ThreadPoolExecutor(1) as reader,
    ):
        assert child.stdin and child.stdout
        own_processes.add(child.pid)
        try:
            output = reader.submit(child.stdout.read)
            with suppress(OSError):  # the child has died, which its empty output will show
                child.stdin.write(line)
            while wait([output], 0.05).not_done:
                stop_if_abandoned()
            return output.result()
        finally:
            child.kill()
            child.wait()
            own_processes.discard(child.pid)
