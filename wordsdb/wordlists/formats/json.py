"""JSON and JSON Lines: arrays of words, of rows or of records, and objects keyed by word."""

import json
import re
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, looks_like_word, share
from wordsdb.wordlists.notes import Notes, listing
from wordsdb.wordlists.tables import cell_text, read_records, read_table
from wordsdb.wordlists.titles import role_of

_LEAD_IN = re.compile(r"(?:\s++|//.*+|```\w*+)*+")
_OPENING = re.compile(r'\[\s*+["{\[\]]|\{\s*+["}]')
_SUFFIXES = (".json", ".jsonl", ".ndjson")
_WRAPPERS = {"data", "entries", "items", "list", "results", "rows", "dictionary"}
_MOST_WRAPPER_KEYS = 20
_KEYS = "1"


def is_json(text: str, suffix: str) -> bool:
    start = _skip(text, 0)
    named = suffix in _SUFFIXES and text.startswith(("[", "{"), start)
    return named or _OPENING.match(text, start) is not None


def read_json(text: str, column: str | None, notes: Notes) -> Entries:
    limits.check_count(text.count(",") + text.count("\n") // 2, "values")
    values = _parse(text)
    entries = _read(values if len(values) > 1 else values[0], column, notes, 0)
    notes.lines_read += len(entries.words)
    return entries


def _skip(text: str, at: int) -> int:
    lead_in = _LEAD_IN.match(text, at)
    return lead_in.end() if lead_in else at


def _parse(text: str) -> list[Any]:
    """Each of the values that follow one another, of which plain JSON has one."""
    decoder = json.JSONDecoder(parse_int=float, strict=False)
    values, at = [], 0
    try:
        while (at := _skip(text, at)) < len(text):
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        raise WordsDBError(
            f"line {error.lineno:,}, column {error.colno:,} is not valid JSON "
            f"({error.msg.lower().removesuffix(' at')}): fix it; look for a stray comma or quote"
        ) from None
    except RecursionError:
        raise _too_deep() from None
    return values


def _too_deep() -> WordsDBError:
    return WordsDBError(
        f"it is nested deeper than the limit of {limits.MAX_JSON_DEPTH} levels: "
        "give a flat array of words"
    )


def _read(value: Any, column: str | None, notes: Notes, depth: int) -> Entries:
    if depth >= limits.MAX_JSON_DEPTH:
        raise _too_deep()
    if isinstance(value, list):
        return _read_array(value, column, notes, depth)
    if _is_record(value):
        return _read_array([value], column, notes, depth)
    if column is not None and isinstance(value.get(column), list | dict):
        return _read(value[column], None, notes, depth + 1)
    if column != _KEYS and (key := _wrapper_key(value)) is not None:
        return _read(value[key], column, notes, depth + 1)
    if column == ALL_COLUMNS or (column is None and _holds_groups(value)):
        groups = [group for group in value.values() if isinstance(group, list)]
        return _read_array([item for group in groups for item in group], None, notes, depth + 1)
    return _read_keyed(value, column, notes)


def _read_array(items: list[Any], column: str | None, notes: Notes, depth: int) -> Entries:
    if any(isinstance(item, dict) for item in items):
        records = [item if isinstance(item, dict) else {"word": item} for item in items if item]
        names = _names_in(records)
        rows = ([_text(record.get(name), depth) for name in names] for record in records)
        return read_records(names, rows, column, notes)
    if items and all(isinstance(item, list) for item in items):
        return read_table(([_text(cell, depth) for cell in row] for row in items), column, notes)
    return Entries([_text(item, depth) for item in items])


def _names_in(records: list[dict[str, Any]]) -> list[str]:
    names = list(dict.fromkeys(name for record in records for name in record))
    limits.check_count(len(names) * len(records) // 4, "values")
    return names


def _is_record(value: dict[str, Any]) -> bool:
    """One row, as in JSON Lines of one line, and not a list that has the word "word"."""
    word = value.get("word")
    named = share(map(role_of, value)) >= 0.5
    return isinstance(word, str) and looks_like_word(word) and named


def _wrapper_key(value: dict[str, Any]) -> str | None:
    """The key under which the list lies, as in {"name": "Club list", "words": [...]}."""
    if len(value) > _MOST_WRAPPER_KEYS:
        return None
    holders = [key for key, inner in value.items() if _holds_words(inner)]
    named = [key for key in holders if role_of(key) == "word" or key.lower() in _WRAPPERS]
    kinds = [type(inner) for inner in value.values()]
    if len(named) == 1 and (named != ["word"] or len(holders) == 1):
        return named[0]
    if len(holders) == 1 and kinds.count(type(value[holders[0]])) == 1:
        return holders[0]
    return None


def _holds_words(inner: Any) -> bool:
    """Whether a value is a list of its own, rather than what is known about one word."""
    if isinstance(inner, dict):
        return bool(inner) and share(role_of(key) not in (None, "word") for key in inner) < 0.5
    if not isinstance(inner, list):
        return False
    tests = (
        looks_like_word(item) if isinstance(item, str) else isinstance(item, dict | list)
        for item in inner[:1000]
    )
    return share(tests) >= 0.5


def _holds_groups(value: dict[str, Any]) -> bool:
    """Whether words are grouped by first letter or by length. Other groupings are ambiguous."""
    groups = [
        key
        for key, inner in value.items()
        if isinstance(inner, list) and inner and isinstance(inner[0], str) and _holds_words(inner)
    ]
    if len(groups) * 2 <= len(value):
        return False
    if all(len(key) == 1 or key.isdecimal() for key in groups):
        return True
    raise WordsDBError(
        f"both its keys and its lists could be the words: `column='{_KEYS}'` takes the keys, "
        f"`column='{ALL_COLUMNS}'` all the lists, or name one of {listing(groups, 5)}"
    )


def _read_keyed(value: dict[str, Any], column: str | None, notes: Notes) -> Entries:
    """An object whose keys are the words, each with a count, a definition or a record."""
    # A 1 or true beside every word only says that it is there.
    if all(inner == 1 for inner in value.values()) and column in (None, _KEYS):
        return Entries(list(value))
    if column is None and all(map(str.isdecimal, value)):  # Numbered rows.
        return _read_array(list(value.values()), None, notes, 1)
    records = [_as_record(inner) for inner in value.values()]
    names = _names_in(records)
    rows = (
        [key, *(_text(record.get(name), 0) for name in names)]
        for key, record in zip(value, records, strict=True)
    )
    has_words = column is None and "word" in names and share(map(looks_like_word, value)) < 0.5
    return read_records(["key", *names], rows, "word" if has_words else column or _KEYS, notes)


def _as_record(inner: Any) -> dict[str, Any]:
    if isinstance(inner, dict):
        return inner
    if isinstance(inner, float):
        return {"frequency": inner}
    return {} if isinstance(inner, bool) else {"definition": inner}


def _text(value: Any, depth: int) -> str:
    if not isinstance(value, list | dict):
        return cell_text(value)
    if depth >= limits.MAX_JSON_DEPTH:
        raise _too_deep()
    parts = value.values() if isinstance(value, dict) else value
    return "; ".join(filter(None, (_text(part, depth + 1) for part in parts)))
