"""Rows of cells, from any kind of file."""

from collections.abc import Iterable
from itertools import chain, islice

from wordsdb.wordlists import limits
from wordsdb.wordlists.columns import find_columns
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, is_comment, looks_like_word, share, trim
from wordsdb.wordlists.headers import Row, cells_in, filled, find_header, position_of
from wordsdb.wordlists.misfits import first_misfit, spread
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes
from wordsdb.wordlists.numbers import is_number, parse_numbers
from wordsdb.wordlists.text_titles import preamble_length
from wordsdb.wordlists.titles import column_for, drop_total, stated_count

HEAD_ROWS = 2000  # These are looked at to tell what the columns hold.


def cell_text(value: object) -> str:
    """A typed cell as text. A spreadsheet turns the words true and false into truth values."""
    if isinstance(value, str):
        return value
    if value is None or value != value:  # NaN is how many tools write an empty cell.
        return ""
    text = str(value).lower().removesuffix(".0")
    return text + "0" if text[-4:-3] == "." else text  # A typed 1.125 is never 1125.


def read_table(
    rows: Iterable[Row], column: str | None, notes: Notes, separator: str | None = ""
) -> Entries:
    """Rows that people laid out, perhaps with titles and a total. A workbook has no separator."""
    rows = iter(rows)
    head = [list(map(trim, row)) for row in islice(rows, HEAD_ROWS)]
    header, start = find_header(head, column)
    titles = [" ".join(filled(row)) for row in head[:start] if any(row)]
    for title in titles:
        notes.skip(COMMENT if is_comment(title) else TITLE, title)
    entries = read_records(header, chain(head[start:], rows), column, notes, separator)
    entries.stated_count = stated_count(titles)
    drop_total(entries, notes)
    return entries


def read_records(
    header: Row, rows: Iterable[Row], column: str | None, notes: Notes, separator: str | None = None
) -> Entries:
    """Rows of data alone, as in JSON and Parquet."""
    rows = iter(rows)
    head = [list(map(trim, row)) for row in islice(rows, HEAD_ROWS)]
    sample = [row for row in head if any(row) and not is_comment(row[0])]
    rows = chain(head, rows)
    if not sample:
        return Entries([next(filter(None, row), "") for row in rows])
    runs_on = column is None and not header and _is_run_on(sample)
    if runs_on and len(sample) > 1:
        notes.warn("every cell was taken as a word; `column='1'` takes the first of each row")
    if runs_on or (column == ALL_COLUMNS and position_of(column, header) is None):
        cells = list(islice(chain.from_iterable(rows), limits.MAX_ENTRIES + 1))
        limits.check_count(len(cells), "cells")
        return Entries(cells)
    columns = find_columns(column, header, sample)
    defined = (len(row) for row in sample if len(row) > (columns[1] or 0))
    entries = _take(rows, columns, len(header) or min(defined, default=0), notes, separator)
    if separator and column_for("word", header) is None:
        cells = cells_in(sample, columns[0] or 0)
        is_label = len(sample[-1]) > 1 and 0 < len(set(cells)) * 3 <= len(cells)
        below_title = entries.words[preamble_length(entries.words[:5]) :]
        entries.misfit = cells[-1] if is_label else first_misfit(spread(below_title))
    return entries


def _is_run_on(sample: list[Row]) -> bool:
    """Whether the rows are no records, but words that follow each other."""
    cells = [cell for row in sample for cell in filled(row)]
    if any(map(is_number, cells[:2])) or share(map(looks_like_word, cells)) < 0.75:
        return False
    if len(sample) == 1:
        return len(cells) > 1
    ragged = len(set(map(len, sample))) > 1 and len(cells) >= 3 * len(sample)
    return ragged and len(set(cells)) > 0.9 * len(cells) and not any(map(is_number, cells))


def _take(
    rows: Iterable[Row], columns: list[int | None], width: int, notes: Notes, separator: str | None
) -> Entries:
    taken: list[list[str]] = [[] for _ in columns]
    words, definitions, counts, spellings = taken
    present = [(at, cells) for at, cells in zip(columns, taken, strict=True) if at is not None]
    # A definition in the last column may hold the separator, unquoted.
    open_ended = separator and columns[1] == width - 1
    comment = ("#", "//") if columns[0] == 0 else ("# ", "// ")  # Not a cell such as #N/A.
    for row in rows:
        if (length := len(row)) and separator and row[0].startswith(comment):
            notes.skip(COMMENT, separator.join(row))
            continue
        for at, cells in present:
            cells.append(row[at].strip() if at < length else "")
        if open_ended and length > width:
            definitions[-1] = f"{separator} ".join(filled(row[width - 1 :]))
        if not words[-1] and any(map(trim, row)):
            notes.skip("no word in its column", " ".join(filled(row)))
    frequencies = parse_numbers(counts, notes, in_doubt=separator in (";", ""))
    return Entries(words, definitions, frequencies, spellings)
