"""Rows of cells, from any kind of file."""

from collections.abc import Iterable
from itertools import chain, islice

from wordsdb.wordlists import limits
from wordsdb.wordlists.columns import column_choices, find_columns
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, is_comment, looks_like_word, share, trim
from wordsdb.wordlists.headers import Row, cells_in, filled, find_header, position_of
from wordsdb.wordlists.leftovers import Leftover
from wordsdb.wordlists.misfits import first_misfit, spread
from wordsdb.wordlists.notes import (
    COMMENT,
    HEADING,
    MARKED_FALSE,
    OTHER_COLUMN,
    Notes,
    excerpt,
)
from wordsdb.wordlists.numbers import is_number, parse_numbers
from wordsdb.wordlists.rivals import have_headings, is_heading
from wordsdb.wordlists.text_titles import preamble_length
from wordsdb.wordlists.titles import (
    column_for,
    drop_total,
    is_about_words,
    skip_title,
    stated_count,
)

HEAD_ROWS = 2000  # These are looked at to tell what the columns hold.
WIDEST = 100  # Further columns are looked at as one.
_FALSE = {"false", "no", "n", "0", "invalid"}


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
        if is_comment(title):
            notes.skip(COMMENT, title)
        else:
            skip_title(title, notes)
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
        return _every_cell(rows)
    if column is None and have_headings([filled(row) for row in sample[:200]]):
        return _every_cell(_without_heading(row, notes) for row in rows)
    runs_on = column is None and not header and _is_run_on(sample)
    if runs_on and len(sample) > 1:
        notes.warn("every cell was taken as a word; `column='1'` takes the first of each row")
    if runs_on or (column == ALL_COLUMNS and position_of(column, header) is None):
        return _every_cell(rows)
    columns = find_columns(column, header, sample)
    defined = (len(row) for row in sample if len(row) > (columns[1] or 0))
    width = len(header) or min(defined, default=0)
    entries = _take(rows, columns, header, width, notes, separator)
    entries.choices = (
        f"choose with `column` from {column_choices(header, sample)}, "
        "or take every word with `column='all'`"
    )
    if separator and column_for("word", header) is None:
        below_title = entries.words[preamble_length(entries.words[:5]) :]
        entries.misfit = first_misfit(spread(below_title)) or _label(sample, columns[0] or 0)
    return entries


def _every_cell(rows: Iterable[Row]) -> Entries:
    cells = list(islice(chain.from_iterable(rows), limits.MAX_ENTRIES + 1))
    limits.check_count(len(cells), "cells")
    return Entries(cells)


def _has_heading(row: Row) -> bool:
    return is_heading(row[0].strip(), filled(row[1:]))


def _without_heading(row: Row, notes: Notes) -> Row:
    if not (row and _has_heading(row)):
        return row
    notes.skip(HEADING, row[0])
    return row[1:]


def _label(sample: list[Row], column: int) -> str | None:
    """A cell of a column that only repeats a few words, so the real ones lie within other cells."""
    cells = cells_in(sample, column)
    return cells[-1] if len(sample[-1]) > 1 and 0 < len(set(cells)) * 3 <= len(cells) else None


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
    rows: Iterable[Row],
    columns: list[int | None],
    header: Row,
    width: int,
    notes: Notes,
    separator: str | None,
) -> Entries:
    taken: list[list[str]] = [[] for _ in columns]
    words, definitions, counts, spellings = taken
    present = [(at, cells) for at, cells in zip(columns, taken, strict=True) if at is not None]
    # A definition in the last column may hold the separator, unquoted.
    open_ended = separator and columns[1] == width - 1
    comment = ("#", "//") if columns[0] == 0 else ("# ", "// ")  # Not a cell such as #N/A.
    verdict = column_for("verdict", header)
    labelled = column_for("word", header)
    is_labelled = labelled is not None and header.count(header[labelled]) == 1
    names = dict(enumerate(header))
    others = {
        at: Leftover(f"in column {excerpt(names.get(at, '')) or at + 1}", is_labelled)
        for at in range(WIDEST + 1)
        if at not in columns
    }
    first_other = min(others)
    last_other = max(others)
    wordless = Leftover("in rows where that column is empty", is_labelled)
    for row in rows:
        if (length := len(row)) and separator and row[0].startswith(comment):
            notes.skip(COMMENT, separator.join(row))
            continue
        if verdict is not None and verdict < length and row[verdict].strip().lower() in _FALSE:
            notes.lose(MARKED_FALSE, " ".join(filled(row)))
            continue
        for at, cells in present:
            cells.append(row[at].strip() if at < length else "")
        if open_ended and length > width:
            definitions[-1] = f"{separator} ".join(filled(row[width - 1 :]))
            length = width
        if not words[-1]:
            wordless.skip(", ".join(filled(row)), "", "no word in its column", notes)
            continue
        for at in range(first_other, length):
            if row[at] and at not in columns:
                others[min(at, last_other)].skip(row[at], words[-1], OTHER_COLUMN, notes)
    frequencies = parse_numbers(counts, notes, in_doubt=separator in (";", ""))
    left = [part for at, part in others.items() if not is_about_words(names.get(at, ""))]
    if not header:
        left.append(Leftover.beside(words, definitions))
    return Entries(words, definitions, frequencies, spellings, left=[*left, wordless])
