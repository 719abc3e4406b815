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

_LEAD_IN = r"(?:\s++|//.*+|```\w*+)*+"
_NEXT_VALUE = re.compile(_LEAD_IN + r"(?=\S)")
_WRAPPERS = {"data", "entries", "items", "list", "results", "rows", "dictionary"}
_KEYS = "1"


def is_json(text: str, suffix: str) -> bool:
    named = suffix in (".json", ".jsonl", ".ndjson")
    return bool(re.match(_LEAD_IN + (r"[\[{]" if named else r'(\[\s*+["{\[\]]|\{\s*+["}])'), text))


def read_json(text: str, column: str | None, notes: Notes) -> Entries:
    limits.check_count(text.count(",") + text.count("\n") // 2, "values")
    decoder = json.JSONDecoder(parse_int=float, strict=False)
    values, at = [], 0
    try:
        while start := _NEXT_VALUE.match(text, at):
            value, at = decoder.raw_decode(text, start.end())
            values.append(value)
        entries = _read(values if len(values) > 1 else values[0], column, notes)
    except json.JSONDecodeError as error:
        raise WordsDBError(
            f"line {error.lineno:,}, column {error.colno:,} is not valid JSON "
            f"({error.msg.lower().removesuffix(' at')}): fix it; look for a stray comma or quote"
        ) from None
    except RecursionError:
        raise WordsDBError("it is nested deeper than can be read: give a flat array") from None
    notes.lines_read += len(entries.words)
    return entries


def _read(value: Any, column: str | None, notes: Notes) -> Entries:
    if isinstance(value, list):
        return _read_array(value, column, notes)
    word = value.get("word")  # One record, as in JSON Lines, or a list that has the word "word"?
    if isinstance(word, str) and looks_like_word(word) and share(map(role_of, value)) >= 0.5:
        return _read_array([value], column, notes)
    if isinstance(value.get(column), list | dict):
        return _read(value[column], None, notes)
    if column != _KEYS and (key := _wrapper_key(value)) is not None:
        return _read(value[key], column, notes)
    if column == ALL_COLUMNS or (column is None and _holds_groups(value)):
        groups = [group for group in value.values() if isinstance(group, list)]
        return _read_array([item for group in groups for item in group], None, notes)
    return _read_keyed(value, column, notes)


def _read_array(items: list[Any], column: str | None, notes: Notes) -> Entries:
    if any(isinstance(item, dict) for item in items):
        records = [item if isinstance(item, dict) else {"word": item} for item in items if item]
        names = list(dict.fromkeys(name for record in records for name in record))
        limits.check_count(len(names) * len(records) // 4, "values")
        rows = ([_text(record.get(name)) for name in names] for record in records)
        return read_records(names, rows, column, notes)
    if items and all(isinstance(item, list) for item in items):
        return read_table((list(map(_text, row)) for row in items), column, notes)
    return Entries(list(map(_text, items)))


def _wrapper_key(value: dict[str, Any]) -> str | None:
    """The key under which the list lies, as in {"name": "Club list", "words": [...]}."""
    holders = [key for key in value if _holds_words(value[key])] if len(value) <= 20 else []
    named = [key for key in holders if role_of(key) == "word" or key.lower() in _WRAPPERS]
    if len(named) == 1 and (named != ["word"] or len(holders) == 1):
        return named[0]
    kinds = list(map(type, value.values())) if len(holders) == 1 else []
    return holders[0] if kinds and kinds.count(type(value[holders[0]])) == 1 else None


def _holds_words(inner: Any) -> bool:
    """Whether a value is a list of its own, rather than what is known about one word."""
    if isinstance(inner, dict):
        return bool(inner) and share(role_of(key) not in (None, "word") for key in inner) < 0.5
    items = inner[:1000] if isinstance(inner, list) else []
    tests = (looks_like_word(i) if type(i) is str else type(i) in (dict, list) for i in items)
    return share(tests) >= 0.5


def _holds_groups(value: dict[str, Any]) -> bool:
    """Whether words are grouped by first letter or by length. Other groupings are ambiguous."""
    lists = (key for key, inner in value.items() if type(inner) is list and _holds_words(inner))
    groups = [key for key in lists if isinstance(value[key][0], str)]
    if len(groups) * 2 > len(value) and not all(len(k) == 1 or k.isdecimal() for k in groups):
        raise WordsDBError(
            f"both its keys and its lists could be the words: `column='{_KEYS}'` takes the keys, "
            f"`column='{ALL_COLUMNS}'` all the lists, or name one of {listing(groups, 5)}"
        )
    return len(groups) * 2 > len(value)


def _read_keyed(value: dict[str, Any], column: str | None, notes: Notes) -> Entries:
    """An object whose keys are the words, each with a count, a definition or a record."""
    # A 1 or true beside every word only says that it is there.
    if all(inner == 1 for inner in value.values()) and column in (None, _KEYS):
        return Entries(list(value))
    if column is None and all(map(str.isdecimal, value)):  # Numbered rows.
        return _read_array(list(value.values()), None, notes)
    records = [{"(key)": key, **_as_record(inner)} for key, inner in value.items()]
    has_words = any("word" in record for record in records)
    has_words = has_words and share(map(looks_like_word, value)) < 0.5
    return _read_array(records, column or ("word" if has_words else _KEYS), notes)


def _as_record(inner: Any) -> dict[str, Any]:
    if isinstance(inner, dict | bool):
        return inner if isinstance(inner, dict) else {}
    return {"frequency" if isinstance(inner, float) else "definition": inner}


def _text(value: Any) -> str:
    if not isinstance(value, list | dict):
        return cell_text(value)
    return "; ".join(filter(None, map(_text, value.values() if isinstance(value, dict) else value)))
