"""Puzzles for people: each with its grid and its words, or a line for each."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from wordsdb import Table
from wordsdb.cli.board_view import grid_lines
from wordsdb.cli.output import say, show, write_lines
from wordsdb.cli.round_view import labelled
from wordsdb.results.cells import counted
from wordsdb.results.table import without_empty

_LIST_COLUMNS = (
    "number",
    "date",
    "board",
    "required",
    "bonus",
    "difficulty",
    "range",
    "longest",
    "theme",
)


def show_puzzles(puzzles: Table, form: str) -> None:
    if form == "table":
        write_lines(_puzzle_lines(puzzles))
        if puzzles.note:
            say(puzzles.note)
    else:
        show(puzzles, form)
    _say_breaks(puzzles)


def show_list(puzzles: Table, form: str) -> None:
    if form == "table":
        lines = Table.from_rows(_LIST_COLUMNS, list(map(_line, puzzles)))
        lines.note = puzzles.note
        show(without_empty(lines, ("range", "theme")), form)
    else:
        show(puzzles, form)
    _say_breaks(puzzles)


def show_note(puzzles: Table, form: str) -> None:
    """For a command whose result is files. Rows are printed only if a format asks for them."""
    if form == "table":
        say(puzzles.note)
    else:
        show(puzzles, form)
    _say_breaks(puzzles)


def say_edits(edits: Table) -> None:
    groups: dict[str, list[str]] = {}
    for row in edits:
        done = "Struck" if row["kind"] == "struck" else f"Moved to {row['kind']}"
        place = f"puzzle {row['number']}" if row["number"] else "the whole set"
        groups.setdefault(f"{done} in {place}", []).append(row["spelling"])
    for heading, words in groups.items():
        say(f"{heading}: {', '.join(words)}")


def _say_breaks(puzzles: Table) -> None:
    for number, breaks in zip(puzzles["number"], puzzles["breaks"], strict=True):
        if breaks:
            say(f"Puzzle {number} breaks {counted(len(breaks), 'condition')}: {'; '.join(breaks)}.")


def _puzzle_lines(puzzles: Table) -> Iterator[str]:
    for place, row in enumerate(puzzles):
        if place:
            yield ""
        day = f", {_day(row)}" if row["date"] else ""
        words = f"{counted(len(row['required']), 'required word')}, {len(row['bonus']):,} bonus"
        about = f"{words}, difficulty {row['difficulty']}"
        yield f"Puzzle {row['number']}{day}: {row['board']} ({about})"
        yield from ("", *grid_lines(row["grid"], row["neighbours"] == "hexagonal"), "")
        for kind in ("theme", "required", "bonus"):
            yield from labelled(kind.capitalize(), _spelled(row, sorted(row[kind], key=len)))


def _line(row: dict[str, Any]) -> tuple[object, ...]:
    return (
        row["number"],
        _day(row),
        row["board"],
        len(row["required"]),
        len(row["bonus"]),
        Decimal(f"{row['difficulty']:.1f}"),
        row["range"],
        _spelled(row, [max(row["required"], key=len)]),
        _spelled(row, row["theme"]) or None,
    )


def _day(row: dict[str, Any]) -> str:
    return f"{row['date']:%a} {row['date']}"


def _spelled(row: dict[str, Any], words: list[str]) -> str:
    return " ".join(row["spellings"].get(word, word) for word in words)
