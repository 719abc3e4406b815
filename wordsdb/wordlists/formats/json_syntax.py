"""From JSON text to values, losing nothing: comments are counted, and repeated keys merged."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordsdb.basics.letters import has_letters
from wordsdb.wordlists.notes import COMMENT, Notes

_LEAD_IN = r"(?:\s++|//.*+|```\w*+)*+"
_GAP = re.compile(_LEAD_IN)


def is_json(text: str, suffix: str) -> bool:
    named = suffix in (".json", ".jsonl", ".ndjson")
    return bool(re.match(_LEAD_IN + (r"[\[{]" if named else r'(\[\s*+["{\[\]]|\{\s*+["}])'), text))


def json_values(text: str, notes: Notes) -> Iterator[Any]:
    decoder = json.JSONDecoder(parse_int=float, strict=False, object_pairs_hook=_merged)
    at = 0
    while gap := _GAP.match(text, at):
        for line in filter(has_letters, gap[0].splitlines()):
            notes.skip(COMMENT, line.strip())
        if gap.end() == len(text):
            return
        value, at = decoder.raw_decode(text, gap.end())
        yield value


def _merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object in which a key that comes twice keeps both its values."""
    merged = dict(pairs)
    if len(merged) < len(pairs):
        merged = {}
        for key, value in pairs:
            merged[key] = _joined(merged[key], value) if key in merged else value
    return merged


def _joined(first: Any, second: Any) -> Any:
    if type(first) is not type(second):
        return [first, second]
    if isinstance(first, dict):
        return _merged([*first.items(), *second.items()])
    if isinstance(first, str):
        return first if first == second else f"{first} / {second}"
    return first + second if isinstance(first, list | float) else second
