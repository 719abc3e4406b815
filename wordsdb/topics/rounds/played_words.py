"""The words within a line or a cell that a player wrote."""

import re

MAX_ENTRY = 200
DASH = re.compile(r"\s-\s|[–—]")
_SEPARATORS = re.compile(r"[\s,;|、，،]+")
_NOT_A_WORD = re.compile(r"[\W\d_]*|[(\[]?\+?\d+(pts?|points?)[)\]]?", re.IGNORECASE)
_POINTS = re.compile(r"(?<=\d) +(pts?|points?)(?=[)\]]|\s*$)", re.IGNORECASE)
_EDGES = re.compile(r"^(\d+[.)]|[\W_])+|(\(\d+\)|[\"'“”‘’.!*_)\]])+$")

Entry = tuple[int, str | None, str | None]  # a line, a player if one is named, and a word if any


def words_in(text: str) -> list[str]:
    """Without the numbers, points, bullets and quotes around them."""
    pieces = (piece[: MAX_ENTRY + 1] for piece in _SEPARATORS.split(_POINTS.sub("", text)))
    return [_EDGES.sub("", piece) for piece in pieces if not _NOT_A_WORD.fullmatch(piece)]


def is_capitalized(text: str) -> bool:
    """As a name is written: Ann, but neither ann nor ANN."""
    return text[:1].isupper() and not text.isupper()
