"""Splits SQL into statements, with DuckDB's own tokenizer."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import duckdb

_TOKEN = re.compile(r'"(?:[^"]|"")*"|\S(?:(?!--|/\*)\S)*')  # less any comment after it
_MOST_LINES_COUNTED = 2000


class Statement(NamedTuple):
    text: str
    tokens: list[str]

    @property
    def words(self) -> list[str]:
        return [token.lower() for token in self.tokens]

    @property
    def verb(self) -> str:
        """The first word of what is run, which may come after an EXPLAIN."""
        words = self.words
        if words[0] == "explain":
            words = words[1 + len(bracketed(words[1:])) :]
        return next((word for word in words if word not in ("analyze", "analyse", "verbose")), "")


def statements(connection: duckdb.DuckDBPyConnection, text: str) -> Iterator[Statement]:
    """Each keeps its line number, so that errors can name it."""
    data = text.encode() + b";"
    start = 0
    line = 0
    tokens: list[str] = []
    # The parser takes these for spaces, and the tokenizer does not. Its places count bytes.
    spaced = re.sub(r"[^\S\n\r]|\ufeff|\u200b", lambda space: " " * len(space[0].encode()), text)
    found = [*duckdb.tokenize(spaced), (len(data) - 1, None), (len(data), None)]
    for (at, kind), (end, _) in pairwise(found):
        piece = data[at:end].decode().strip()
        if kind == duckdb.token_type.string_const:
            tokens.append(piece + "\n")  # it may end in a comment
        elif not piece.startswith(";"):
            sign = tokens.pop() if tokens[-1:] == ["$"] else ""  # of a named parameter
            tokens += [sign + token for token in _TOKEN.findall(piece)[:1]]
        else:
            whole = "\n" * min(line, _MOST_LINES_COUNTED) + data[start:at].decode()
            if tokens:
                yield Statement(whole, tokens)
            elif whole.strip():
                connection.extract_statements(whole)  # fails if a comment or quote is left open
            line += data.count(b"\n", start, at)
            start = at + 1
            tokens = []


def bracketed(tokens: list[str]) -> list[str]:
    """The tokens up to the bracket that closes the first, or none if that is no bracket."""
    depth = 0
    for count, token in enumerate(tokens if tokens[:1] in (["("], ["["]) else (), 1):
        depth += (token in ("(", "[")) - (token in (")", "]"))
        if not depth:
            return tokens[:count]
    return []
