"""Excel workbooks: choosing the sheet, and reading its cells."""

import io
import re
import zipfile

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, looks_like_word, share
from wordsdb.wordlists.headers import Row, filled, find_header
from wordsdb.wordlists.notes import Notes, excerpt, listing
from wordsdb.wordlists.sources import find_member, is_paperwork
from wordsdb.wordlists.tables import cell_text, read_table
from wordsdb.wordlists.titles import column_for

_CELL_COLUMN = re.compile(rb"""\sr=["']([A-Za-z]+)\d""")
_CELL_ROW = re.compile(rb"""\sr=["'][A-Za-z]*(\d{1,18})""")
_FILLED_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)(\s[^<>]*+)(?<!/)>")
_STATED_TEXTS = re.compile(rb"""uniqueCount=["'](\d{1,30})""")
_END_OF_TEXT = re.compile(rb"</(?:\w+:)?si>")
_SHARED_TEXT = re.compile(rb"""\st=["']s["'][^<>]{0,200}>\s*+<(?:\w+:)?v>(\d{1,18})""")
_TOP = 200


def read_workbook(data: bytes, sheet: str | None, column: str | None, notes: Notes) -> Entries:
    sheets = _load(data, sheet)
    name = _choose(sheets)
    if len(sheets) > 1:
        notes.warn(f"took the sheet {excerpt(name)} of its {len(sheets)}; `member` chooses")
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
                    f"it has no sheet '{excerpt(wanted)}': `member` takes {listing(names)}"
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
    """Measure first what the library would build, since it aborts if memory runs out."""
    parts: list[bytes] = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(sum(info.file_size for info in archive.infolist()))
        for info in archive.infolist():
            with archive.open(info) as stream:
                parts.append(limits.read_bounded(stream))
    sheets = [part for part in parts if b"sheetData" in part]
    # A sheet is filled in as a rectangle, up to its farthest cell.
    cells = sum(_extent(b" ".join(_FILLED_CELL.findall(sheet))) for sheet in sheets)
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


def _choose(sheets: dict[str, list[Row]]) -> str:
    if not sheets:
        raise WordsDBError("it has no cells: check that it is the right workbook and sheet")
    names = [name for name in sheets if not is_paperwork(name)] or list(sheets)
    names = [name for name in names if _holds_words(sheets[name][:_TOP])] or names
    if len(names) > 1:
        raise WordsDBError(f"it has several sheets: choose with `member` from {listing(names)}")
    return names[0]


def _holds_words(rows: list[Row]) -> bool:
    header, _ = find_header(rows, None)
    worded = share(any(map(looks_like_word, filled(row))) for row in rows if any(row))
    return column_for("word", header) is not None or worded > 0.5
