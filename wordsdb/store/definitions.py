"""Reads the views and macros in sql/, and the comments that describe them."""

import hashlib
import re
import tomllib
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from wordsdb.store.resources import SQL

_FOLDERS = ("views", "macros", "private")
_COLUMNS = "columns.toml"
_CREATE = re.compile(r"^CREATE (?:VIEW \w+|MACRO \w+\((?P<parameters>.*?)\)) AS\s+", re.M | re.S)


class Definition(NamedTuple):
    name: str
    kind: str  # as SQL calls it: VIEW, MACRO or MACRO TABLE
    statement: str  # from that word on, so that it can follow CREATE or CREATE TEMP
    description: str


@cache
def checksum() -> str:
    """Every command needs this, so it only reads the files."""
    digest = hashlib.sha256()
    for path in [*_paths(), SQL / _COLUMNS]:
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@cache
def definitions() -> list[Definition]:
    """Every view and macro, each after those that it names."""
    found = {path.stem: _definition(path) for path in _paths()}
    needs = {name: _names_in(one.statement, set(found) - {name}) for name, one in found.items()}
    return [found[name] for name in TopologicalSorter(needs).static_order()]


def column_comments(view: str) -> dict[str, str]:
    """By column, including some that only other views have."""
    sections = _column_sections()
    comments = dict(sections["any"])
    for views, own in sections.items():
        if view in views.split():
            comments |= own
    return comments


@cache
def _column_sections() -> dict[str, dict[str, str]]:
    return tomllib.loads((SQL / _COLUMNS).read_text(encoding="utf-8"))


def _paths() -> list[Path]:
    return [path for folder in _FOLDERS for path in sorted((SQL / folder).glob("*.sql"))]


def _definition(path: Path) -> Definition:
    text = path.read_text(encoding="utf-8")
    create = _CREATE.search(text)
    assert create, f"{path} needs a line that starts with CREATE VIEW or CREATE MACRO"
    statement = text[create.start() :].removeprefix("CREATE ")
    first_paragraph = text[: create.start()].partition("\n--\n")[0]
    description = " ".join(first_paragraph.replace("--", "").split())
    if create["parameters"] is None:
        return Definition(path.stem, "VIEW", statement, description)
    kind = "MACRO TABLE" if text.startswith("TABLE", create.end()) else "MACRO"
    # The call is part of the description, since DuckDB shows parameters without their defaults.
    parameters = [part.strip() for part in create["parameters"].split(",")]
    public = ", ".join(part for part in parameters if not part.startswith("_"))
    return Definition(path.stem, kind, statement, f"{description}\n{path.stem}({public})")


def _names_in(text: str, names: set[str]) -> list[str]:
    code = re.sub(r"--.*|'[^']*'", "", text)
    used = re.findall(r"(?:FROM|JOIN)\s+(\w+)|(\w+)\(", code)
    return sorted(names & {table or macro for table, macro in used})
