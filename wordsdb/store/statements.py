"""Splits SQL into statements, and finds the files that each names.

DuckDB has no setting that denies one file and allows the rest.
"""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import dropwhile, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from wordsdb.basics import files
from wordsdb.basics.errors import WordsDBError

_WORD = re.compile(r'"(?:[^"]|"")*"|\S(?:(?!--|/\*)\S)*')  # a token, less any comment after it
_READER = re.compile(r"read_\w+|\w*parquet_\w+|sniff_csv")
_EXPLAINING = {"explain", "analyze", "analyse", "verbose", "format", "json", "(", ")", ","}
_BEFORE_ATTACHED_FILE = {"attach", "database", "exists", "replace"}
_MOST_LINES_COUNTED = 2000


class Statement(NamedTuple):
    text: str
    tokens: list[str]

    @property
    def verb(self) -> str:
        return next(dropwhile(_EXPLAINING.__contains__, map(str.lower, self.tokens)), "")

    def check_files(self, connection: duckdb.DuckDBPyConnection, parameters: Any) -> None:
        """Refuses to write over a database, or to read it as a file, which would unlock it."""
        clears_folder = "overwrite" in map(str.lower, self.tokens)
        for tokens in self._file_expressions():
            for name in _texts(connection, tokens, parameters):
                path = os.path.expanduser(name.removeprefix("file://"))  # noqa: PTH111
                for named in map(Path, [path, *glob.iglob(path, recursive=True)]):  # noqa: PTH207
                    if files.is_database(named) or (clears_folder and _holds_database(named)):
                        raise WordsDBError(
                            f"the query would use the database itself, through {name!r}, "
                            "as a plain file; name another"
                        )

    def _file_expressions(self) -> Iterator[list[str]]:
        words, verb = [token.lower() for token in self.tokens], self.verb
        for at, (before, word) in enumerate(pairwise(["", *words])):
            is_text = word.endswith("'") or word.startswith("$")
            if word == "(" and _READER.fullmatch(before):
                yield _expression(self.tokens[at + 1 :])
            elif before == "to" and "copy" in words:
                yield _expression(self.tokens[at:])
            elif is_text and (
                before in ("from", "join")
                or verb in ("execute", "call", "pragma")
                or (verb == "set" and "variable" not in words)
                or (verb in ("attach", "export") and before in _BEFORE_ATTACHED_FILE)
            ):
                yield [self.tokens[at]]


def statements(text: str) -> Iterator[Statement]:
    """Each keeps its line number, so that errors can name it."""
    data, start, line, tokens = text.encode() + b"\n;", 0, 0, list[str]()
    # The parser takes these for spaces, and the tokenizer does not. Its places count bytes.
    spaced = re.sub(r"[^\S\n\r]|\ufeff|\u200b", lambda space: " " * len(space[0].encode()), text)
    found = [*duckdb.tokenize(spaced), (len(data) - 1, None), (len(data), None)]
    for (at, kind), (end, _) in pairwise(found):
        piece = data[at:end].decode().strip()
        if kind == duckdb.token_type.string_const:
            tokens.append(piece + "\n" * (not piece.endswith("'")))  # it may end in a comment
        elif not piece.startswith(";"):
            tokens += _WORD.findall(piece)[:1]
        else:
            if tokens:
                above = "\n" * min(line, _MOST_LINES_COUNTED)
                yield Statement(above + data[start:at].decode(), tokens)
            start, line, tokens = at + 1, line + data.count(b"\n", start, at), []


def _expression(tokens: list[str]) -> list[str]:
    """The first argument, or the target of a COPY without the options after it."""
    depth = 0
    for at, token in enumerate(tokens):
        is_options = token == "(" and at and not re.fullmatch(r"\w+", tokens[at - 1])
        ends = token in (",", ")") or is_options or token.lower() in ("with", "csv", "header")
        if not depth and ends and tokens[at - 1] != ".":
            return tokens[:at]
        depth += (token in ("(", "[")) - (token in (")", "]"))
    return tokens


def _texts(connection: duckdb.DuckDBPyConnection, tokens: list[str], parameters: Any) -> list[str]:
    """What an expression may stand for."""
    values: list[Any] = ["".join(tokens).partition("(")[0].strip('"')]  # a name without quotes
    if any(token == "?" or re.fullmatch(r"\$\w+", token) for token in tokens):
        values += parameters.values() if isinstance(parameters, Mapping) else parameters or ()
    for candidate in filter(None, (tokens, tokens[:1])):
        # A failure inside a transaction would end it, unless it comes before the query runs.
        with suppress(duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException):
            if not any(token == "?" or re.fullmatch(r"\$\w+", token) for token in candidate):
                values += connection.execute("SELECT " + " ".join(candidate)).fetchall()[0][:1]
    flat = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in flat if item and isinstance(item, str) and "\0" not in item]


def _holds_database(folder: Path) -> bool:
    return any(folder.resolve() in database.parents for database in list(files.databases))
