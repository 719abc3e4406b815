"""Reads the study sheets: what a player must learn, and unlearn, for a new edition."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from wordsdb.game.tile_bag import Tiles
from wordsdb.report.contents import Line, Sheet, SheetEntry
from wordsdb.store.session import Session

MAX_SHEET_LINES = 5_000


def read_sheets(session: Session, old: str, new: str, bag: list[Tiles] | None) -> list[Sheet]:
    hooks = session.rows("sheet_hooks", a=old, b=new)
    bingos = session.rows("sheet_bingos", dict=new, other=old, bag=bag)
    return [
        _short_words(session, "New words of 2 to 4 letters", new, old),
        _short_words(session, "Deleted words of 2 to 4 letters", old, new),
        _hooks("New hooks on old words", hooks, new),
        _hooks("Lost hooks on old words", hooks, old),
        *(_bingos(length, bingos) for length in (7, 8)),
    ]


def _short_words(session: Session, title: str, name: str, other: str) -> Sheet:
    rows = session.rows("sheet_short_words", dict=name, other=other)
    lines = [Line([SheetEntry(*row[1:])]) for row in rows[:MAX_SHEET_LINES]]
    return Sheet(title, "words", lines, len(rows))


def _hooks(title: str, rows: Sequence[tuple[Any, ...]], name: str) -> Sheet:
    rows = [row for row in rows if row[0] == name]
    lines = [Line([SheetEntry(*row[1:])]) for row in rows[:MAX_SHEET_LINES]]
    return Sheet(title, "hooks", lines, len(rows))


def _bingos(length: int, rows: Sequence[tuple[Any, ...]]) -> Sheet:
    rows = [row for row in rows if row[0] == length]
    families = [list(family) for _, family in groupby(rows, key=lambda row: row[1])]
    lines = [
        Line([SheetEntry(*row[3:]) for row in family], alphagram=family[0][1], rank=family[0][2])
        for family in families[:MAX_SHEET_LINES]
    ]
    return Sheet(f"New words of {length} letters", "bingos", lines, len(rows))
