"""The view that compares two dictionaries, with the report's study sheets."""

from typing import Any

from flask import Blueprint

from wordsdb import UsageError
from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.report.charts import difference_chart
from wordsdb.web import fields
from wordsdb.web.database import db
from wordsdb.web.markup import answer, as_file, view

routes = Blueprint("comparisons", __name__)


@routes.get("/compare")
def show() -> str:
    return view("compare")


@routes.post("/compare")
def compare() -> dict[str, Any]:
    names = _pair()
    difference = db.difference(*names)
    chart = difference_chart(difference.lost, difference.gained, 1) if difference.words else None
    return answer("compare", names=names, differences=[difference], chart=chart)


@routes.post("/compare-csv")
def download() -> dict[str, str]:
    return as_file(db.diff(*_pair()), "differences.csv")


def _pair() -> list[str]:
    old = fields.dictionary("dictionary") or DEFAULT_DICTIONARY
    new = fields.dictionary("other")
    if new is None or new == old:
        raise UsageError("it takes two dictionaries to differ; choose another under `other`")
    return [old, new]
