"""Keeps a statement from using the database as a plain file: writing would destroy it, and
reading would unlock it. DuckDB has no setting that denies one file and allows the rest."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import duckdb

from wordsdb.basics import files
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.store.statements import Statement, bracketed

_READER = re.compile(r"read_\w+|\w*parquet_\w+|sniff_csv")
_SCHEME = re.compile(r"^(duckdb:)?(file:(//(localhost)?)?)?")


def checked_files(
    connection: duckdb.DuckDBPyConnection, statement: Statement, parameters: Any
) -> list[Path]:
    """The files, and patterns for files, that the statement names."""
    paths = []
    clears_folder = "overwrite" in statement.words
    for tokens in _file_expressions(statement, _numbered(statement.tokens)):
        for name in _values(connection, tokens, parameters):
            paths.append(path := _resolved(connection, name))
            if files.is_database(path) or any(
                _matches(known, path) or (clears_folder and path in known.parents)
                for known in list(files.databases)
            ):
                raise WordsDBError(
                    f"the query would use the database itself, through {name!r}, as a plain file; "
                    "name another"
                )
    return paths


def _file_expressions(statement: Statement, tokens: list[str]) -> Iterator[list[str]]:
    words = ["", "", *statement.words]
    verb = statement.verb
    for at, (earlier, before, word) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        is_text = word.endswith("\n")
        if word == "(" and _READER.fullmatch(before):
            yield _first_argument(bracketed(tokens[at:])[1:-1])
        elif (before == "to" and "copy" in words) or (
            verb == "set" and before in ("=", "to") and "variable" not in words
        ):
            rest = tokens[at:]
            if verb == "prepare" and not is_text:
                raise UsageError("a prepared COPY must spell out its file; run the COPY itself")
            yield (
                rest if verb == "set" else bracketed(rest) or rest[: 3 if rest[1:2] == ["."] else 1]
            )
        elif is_text and (
            verb in ("call", "pragma", "export")
            or (verb == "attach" and before in ("attach", "database", "exists", "replace"))
            or (before in ("from", "join") and earlier != "distinct" and "." in word)
        ):
            yield [tokens[at]]


def _first_argument(tokens: list[str]) -> list[str]:
    at = 0
    while at < len(tokens) and tokens[at] != ",":
        at += len(bracketed(tokens[at:])) or 1
    return tokens[:at]


def _numbered(tokens: list[str]) -> list[str]:
    """With $1, $2 for each ?, so that a part can be run with its own parameters."""
    numbers = iter(range(1, len(tokens) + 1))
    return [f"${next(numbers)}" if token == "?" else token for token in tokens]


def _values(connection: duckdb.DuckDBPyConnection, tokens: list[str], parameters: Any) -> list[str]:
    text = " ".join(tokens)
    given = (
        parameters.items() if isinstance(parameters, Mapping) else enumerate(parameters or (), 1)
    )
    own = {
        f"p{key}": value for key, value in given if re.search(rf"\${key}\b", text, re.IGNORECASE)
    }
    text = re.sub(
        r"\$(\w+)", lambda name: f"$p{name[1]}" if f"p{name[1]}" in own else name[0], text
    )
    value = "".join(token.strip('"') for token in tokens)  # a name without quotes
    # These come before a query runs, so they do not end the transaction.
    with suppress(duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException):
        if own or not re.search(r"(?<!\S)\$\w+(?!\S)", text):
            value = connection.execute(f"SELECT {text}", own).fetchall()[0][0]
    values = value if isinstance(value, list) else [value]
    return [item for item in values if item and isinstance(item, str) and "\0" not in item]


def _resolved(connection: duckdb.DuckDBPyConnection, name: str) -> Path:
    name = _SCHEME.sub("", name)
    if name.startswith("~"):
        [(home,)] = connection.execute("SELECT current_setting('home_directory')").fetchall()
        name = f"{home or Path.home()}{name[1:]}"
    return Path(os.path.realpath(name))


def _matches(database: Path, pattern: Path) -> bool:
    if "**" in pattern.parts:
        return fnmatch(str(database), str(pattern).replace(f"**{os.sep}", "*"))
    return database.match(str(pattern))
