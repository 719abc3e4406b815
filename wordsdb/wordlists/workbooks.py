"""Excel workbooks: choosing the sheet, and reading its cells."""

import io
import re
import zipfile

from wordsdb.errors import WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, looks_like_word, share
from wordsdb.wordlists.headers import Row, filled, find_header
from wordsdb.wordlists.notes import Notes, listing, printable
from wordsdb.wordlists.sources import find_member, is_paperwork
from wordsdb.wordlists.tables import cell_text, read_table
from wordsdb.wordlists.titles import column_for

_CELL_COLUMN = re.compile(rb"""\sr=["']([A-Za-z]+)\d""")
_CELL_ROW = re.compile(rb"""\sr=["'][A-Za-z]*(\d{1,18})""")
_FILLED_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)(\s[^<>]*+)(?<!/)>")
_TOP = 200


def read_workbook(data: bytes, sheet: str | None, column: str | None, notes: Notes) -> Entries:
    sheets = _load(data, sheet)
    name = _choose(sheets)
    if len(sheets) > 1:
        notes.warn(f"took the sheet {printable(name)} of its {len(sheets)}; --member chooses")
    notes.lines_read += len(sheets[name])
    return read_table(sheets[name], column, notes)


def _load(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    """The wanted sheet, or else each sheet that has cells."""
    from python_calamine import CalamineWorkbook

    try:
        _check_extent(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = workbook.sheet_names
        if wanted is not None:
            if (found := find_member(names, wanted)) is None:
                raise WordsDBError(
                    f"it has no sheet '{printable(wanted)}': --member takes {listing(names)}"
                )
            names = [found]
        cells = {
            name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in names
        }
    except (WordsDBError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in the Rust library is not an Exception.
        raise WordsDBError("the workbook is damaged: save it again, or as CSV") from None
    return {
        name: [[cell_text(cell) for cell in row] for row in rows]
        for name, rows in cells.items()
        if rows
    }


def _check_extent(data: bytes) -> None:
    """The library fills the whole rectangle up to the farthest cell, so measure that first."""
    size = cells = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(sum(info.file_size for info in archive.infolist()))
        for info in archive.infolist():
            with archive.open(info) as stream:
                part = limits.read_bounded(stream)
            size += len(part)
            limits.check_size(size)
            if b"sheetData" in part:
                cells += _extent(b" ".join(_FILLED_CELL.findall(part)))
                limits.check_count(cells, "cells")


def _extent(references: bytes) -> int:
    columns = set(_CELL_COLUMN.findall(references.replace(b" R=", b" r=")))
    last = max(columns, key=lambda letters: (len(letters), letters.upper()), default=b"A")
    width = 0
    for letter in last.upper()[:9]:
        width = width * 26 + letter - ord("A") + 1
    return width * max(map(int, _CELL_ROW.findall(references)), default=0)


def _choose(sheets: dict[str, list[Row]]) -> str:
    if not sheets:
        raise WordsDBError("it has no cells: check that it is the right workbook and sheet")
    names = [name for name in sheets if not is_paperwork(name)] or list(sheets)
    names = [name for name in names if _holds_words(sheets[name][:_TOP])] or names
    if len(names) > 1:
        raise WordsDBError(f"it has several sheets: choose with --member from {listing(names)}")
    return names[0]


def _holds_words(rows: list[Row]) -> bool:
    header, _ = find_header(rows, None)
    worded = share(any(map(looks_like_word, filled(row))) for row in rows if any(row))
    return column_for("word", header) is not None or worded > 0.5
