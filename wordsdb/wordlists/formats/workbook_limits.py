"""Measures what calamine would build from a workbook, since it aborts if memory runs out."""

import io
import re
import zipfile

from wordsdb.wordlists import limits

_CELL_COLUMN = re.compile(rb"""\sr=["']([A-Za-z]+)\d""")
_CELL_ROW = re.compile(rb"""\sr=["'][A-Za-z]*(\d{1,18})""")
_FILLED_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)(\s[^<>]*+)(?<!/)>")
_STATED_TEXTS = re.compile(rb"""uniqueCount=["'](\d{1,30})""")
_END_OF_TEXT = re.compile(rb"</(?:\w+:)?si>")
_SHARED_TEXT = re.compile(rb"""\st=["']s["'][^<>]{0,200}>\s*+<(?:\w+:)?v>(\d{1,18})""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table-(row|cell)(?![-\w])([^<>]*+)")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")


def check_extent(data: bytes) -> None:
    if not data.startswith(b"PK"):  # An .xls sheet has fewer cells than the limit.
        return
    parts: list[bytes] = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(sum(info.file_size for info in archive.infolist()))
        for info in archive.infolist():
            with archive.open(info) as stream:
                parts.append(limits.read_bounded(stream))
    sheets = [part for part in parts if b"sheetData" in part]
    # A sheet is filled in as a rectangle, up to its farthest cell.
    cells = sum(_extent(b" ".join(_FILLED_CELL.findall(sheet))) for sheet in sheets)
    cells += sum(map(_ods_extent, (t for part in parts for t in part.split(b"<table:table ")[1:])))
    limits.check_count(cells, "cells")
    for part in parts:
        if b"sst " in part[:1000] or b"sst>" in part[:1000]:
            _check_shared_texts(part, sheets)


def _check_shared_texts(table: bytes, sheets: list[bytes]) -> None:
    """A text is stored once, and copied into each cell that refers to it."""
    for stated in _STATED_TEXTS.findall(table[:1000]):
        limits.check_count(int(stated), "cells")
    sizes = [len(text) for text in _END_OF_TEXT.split(table)]
    uses = (int(index) for sheet in sheets for index in _SHARED_TEXT.findall(sheet))
    limits.check_size(sum(sizes[index] for index in uses if index < len(sizes)))


def _extent(references: bytes) -> int:
    columns = set(_CELL_COLUMN.findall(references.replace(b" R=", b" r=")))
    last = max(columns, key=lambda letters: (len(letters), letters.upper()), default=b"A")
    width = 0
    for letter in last.upper()[:9]:
        width = width * 26 + letter - ord("A") + 1
    return width * max(map(int, _CELL_ROW.findall(references)), default=0)


def _ods_extent(sheet: bytes) -> int:
    """One tag may stand for a million rows, but the empty ones at the end are not built."""
    row = column = height = width = 0
    for kind, attributes in _ODS_TAG.findall(sheet):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        row, column = (row + repeats, 0) if kind == b"row" else (row, column + repeats)
        if b"value" in attributes:
            height = row
            width = max(width, column)
    return height * width
