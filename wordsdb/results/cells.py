"""How one value is written in each format, so that text stays text."""

import json
import math
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

# A spreadsheet may drop spaces and quotes before a formula.
_FORMULA = r"""['" ]*[=+\-@]"""
_OPENING_FORMULA = re.compile(rf"{_FORMULA}|'*[\t\r]")
# One that splits at semicolons or tabs does not see our quotes, so its cells may begin mid-text.
_BREAK_BEFORE_FORMULA = re.compile(rf"[;\t\r\n](?={_FORMULA})")
_APOSTROPHE_AFTER_BREAK = re.compile(rf"(?<=[;\t\r\n])'(?={_FORMULA})")
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_NEEDS_QUOTES_IN_TSV = re.compile(r'^"|[\t\r\n]')
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_encode_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def printable(text: str) -> str:
    """Control characters as escapes, so that no text can steer a terminal."""
    return text if text.isprintable() else _CONTROL.sub(lambda m: ascii(m[0])[1:-1], text)


def width(text: str) -> int:
    """The columns that a text takes in a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(printable(text))


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def plain_cell(value: Any) -> str:
    if type(value) is str or type(value) is int:
        return str(value)
    if value is None:
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return json_cell(value)
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def screen_cell(value: Any) -> str:
    if type(value) is str:
        return printable(value)
    if isinstance(value, float) and abs(value) < 1e5:
        return f"{value:.6g}"
    return printable(plain_cell(value))


def csv_cell(value: Any, needs_quotes: re.Pattern[str] = _NEEDS_QUOTES) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    text = plain_cell(value)
    if not text or text.isalnum():
        return text
    if _OPENING_FORMULA.match(text) and not is_number(value):
        text = "'" + text
    text = _BREAK_BEFORE_FORMULA.sub(lambda found: found[0] + "'", text)
    return '"' + text.replace('"', '""') + '"' if needs_quotes.search(text) else text


def tsv_cell(value: Any) -> str:
    return csv_cell(value, _NEEDS_QUOTES_IN_TSV)


def without_csv_apostrophes(text: str) -> str:
    """The text that `csv_cell` was given, from what a CSV reader makes of its result."""
    if "'" not in text:
        return text
    if text.startswith("'") and _OPENING_FORMULA.match(text, 1):
        text = text[1:]
    return _APOSTROPHE_AFTER_BREAK.sub("", text)


def json_cell(value: Any) -> str:
    if type(value) is int:
        return str(value)
    return _encode_json(value if isinstance(value, str) else _for_json(value))


def _for_json(value: Any) -> Any:
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, dict):
        return {str(key): _for_json(item) for key, item in value.items()}
    return [_for_json(item) for item in value] if isinstance(value, list | tuple) else value


def counted(count: int, noun: str) -> str:
    ending = "es" if noun.endswith(("ch", "ss")) else "s"
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}{ending}"


def counted_kinds(counts: Iterable[tuple[str, int]]) -> str:
    """Such as: 2 editions, 5 boards and 1 search."""
    return joined(counted(count, kind) for kind, count in counts)


def joined(names: Iterable[str]) -> str:
    """Such as: a, b and c."""
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last
