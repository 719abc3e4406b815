"""Workbooks (.xlsx, .xls and .ods): choosing the sheet, and reading its cells."""

import io

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.entries import Entries, looks_like_word, share
from wordsdb.wordlists.formats.workbook_limits import check_extent
from wordsdb.wordlists.headers import Row, filled, find_header
from wordsdb.wordlists.notes import Notes, excerpt, listing
from wordsdb.wordlists.sources import find_member, is_paperwork
from wordsdb.wordlists.tables import cell_text, read_table
from wordsdb.wordlists.titles import column_for

_TOP = 200


def read_workbook(data: bytes, sheet: str | None, column: str | None, notes: Notes) -> Entries:
    sheets = _load(data, sheet)
    name = _choose(sheets)
    if len(sheets) > 1:
        notes.warn(f"took the sheet {excerpt(name)} of its {len(sheets)}; `member` chooses")
    notes.lines_read += len(sheets[name])
    return read_table(sheets[name], column, notes)


def _load(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    """The wanted sheet, or else each visible sheet that has cells."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        check_extent(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = SheetVisibleEnum.Visible
        names = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == shown]
        if wanted is not None:
            if (found := find_member(workbook.sheet_names, wanted)) is None:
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
        raise WordsDBError(
            "it is a damaged or locked workbook, or another Office file: save it as CSV"
        ) from None
    return {
        name: [[cell_text(cell) for cell in row] for row in rows]
        for name, rows in cells.items()
        if rows
    }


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
