"""Rows and columns, from any kind of file: which hold the words, definitions and frequencies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import (
    ALL_COLUMNS,
    Entries,
    is_comment,
    looks_like_word,
    share,
    trim,
)
from wordsdb.wordlists.headers import Row, cells_in, filled, find_header, position_of
from wordsdb.wordlists.misfits import first_misfit, spread
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes, excerpt, listing
from wordsdb.wordlists.numbers import (
    is_dice_codes,
    is_number,
    is_numbering,
    parse_numbers,
)
from wordsdb.wordlists.titles import column_for, drop_total, stated_count

HEAD_ROWS = 2000
"""How many rows are looked at to tell what the columns hold."""
_WIDEST_GUESS = 100


@dataclass(frozen=True)
class _Columns:
    word: int
    definition: int | None = None
    frequency: int | None = None
    spellings: int | None = None
    width: int = 0


def cell_text(value: object) -> str:
    """A typed cell as text. A spreadsheet turns the words true and false into truth values."""
    if isinstance(value, str):
        return value
    if value is None or value != value:  # NaN is how many tools write an empty cell.
        return ""
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        return text + "0" if text[-4:-3] == "." else text  # A typed 1.125 is never 1125.
    return str(value).lower()


def read_table(
    rows: Iterable[Row], column: str | None, notes: Notes, separator: str = ""
) -> Entries:
    """Read rows that people laid out, with or without titles, a header and a total.

    A workbook has no `separator`.
    """
    rows = iter(rows)
    head = _head(rows)
    header, start = find_header(head, column)
    titles = [" ".join(filled(row)) for row in head[:start] if any(row)]
    for title in titles:
        notes.skip(COMMENT if is_comment(title) else TITLE, title)
    entries = _read(header, head[start:], rows, column, notes, separator)
    entries.stated_count = stated_count(titles)
    drop_total(entries, notes)
    return entries


def read_records(header: Row, rows: Iterable[Row], column: str | None, notes: Notes) -> Entries:
    """Read rows whose columns have names, as in JSON and Parquet."""
    rows = iter(rows)
    return _read(header, _head(rows), rows, column, notes, None)


def _head(rows: Iterator[Row]) -> list[Row]:
    return [[trim(cell) for cell in row] for row in islice(rows, HEAD_ROWS)]


def _read(
    header: Row,
    head: list[Row],
    rest: Iterator[Row],
    column: str | None,
    notes: Notes,
    separator: str | None,
) -> Entries:
    sample = [row for row in head if any(row) and not is_comment(row[0])]
    rows = chain(head, rest)
    if not sample:
        return Entries([next(filter(None, row), "") for row in rows])
    if column == ALL_COLUMNS and position_of(column, header) is None:
        return _every_cell(rows)
    if column is None and not header and _is_run_on(sample):
        if len(sample) > 1:
            notes.warn("every cell was taken as a word; `column='1'` takes the first of each row")
        return _every_cell(rows)
    word = _guess_words(header, sample) if column is None else _chosen(column, header, sample)
    columns = _named_columns(word, header) if header else _guess_columns(word, sample)
    entries = _extract(rows, columns, notes, separator)
    if separator and column_for("word", header) is None:
        cells = cells_in(sample, word)
        repeats = len(sample[-1]) > 1 and len(set(cells)) * 3 <= len(
            cells
        )  # a label, not the words
        entries.misfit = cells[-1] if repeats and cells else first_misfit(spread(entries.words))
    return entries


def _is_run_on(sample: list[Row]) -> bool:
    """Whether the rows are no records, but words that follow each other."""
    cells = [cell for row in sample for cell in filled(row)]
    if any(map(is_number, cells[:2])) or share(map(looks_like_word, cells)) < 0.75:
        return False
    if len(sample) == 1:
        return len(cells) > 1
    widths = [len(row) for row in sample]
    ragged = len(set(widths)) > 1 and len(cells) >= 3 * len(sample)
    return ragged and len(set(cells)) > 0.9 * len(cells) and share(map(is_number, cells)) == 0


def _every_cell(rows: Iterable[Row]) -> Entries:
    cells = list(islice(chain.from_iterable(rows), limits.MAX_ENTRIES + 1))
    limits.check_count(len(cells), "cells")
    return Entries(cells)


def _chosen(column: str, header: Row, sample: list[Row]) -> int:
    width = max(map(len, [header, *sample]))
    if (position := position_of(column, header)) is not None:
        return position
    if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= width:
        return int(column) - 1
    choices = listing([_label(at, header, sample) for at in range(min(width, _WIDEST_GUESS))])
    raise WordsDBError(f"it has no column '{excerpt(column)}': `column` takes {choices}")


def _label(at: int, header: Row, sample: list[Row]) -> str:
    if at < len(header) and header[at]:
        return header[at]
    return f"{at + 1} ({excerpt(', '.join(cells_in(sample, at)[:2]), 30)})"


def _guess_words(header: Row, sample: list[Row]) -> int:
    if (named := column_for("word", header)) is not None:
        return named
    width = min(max(map(len, sample)), _WIDEST_GUESS)
    counts = [len(set(filter(looks_like_word, cells_in(sample, at)))) for at in range(width)]
    for role in ("definition", "spellings"):
        if (other := column_for(role, header)) is not None and other < width and width > 1:
            counts[other] = 0
    # In rows of any length, as of a word's forms, a column that is seldom filled is a rival too.
    ragged = not header and len(set(map(len, sample))) > 2
    filled_in = [len(cells_in(sample, at)) if ragged else max(counts) for at in range(width)]
    rivals = [
        at for at, count in enumerate(counts) if count > 0.75 * min(filled_in[at], max(counts))
    ]
    # Capitals beside lower case is how tournament lists set a word apart from its definition.
    capitals = [at for at in rivals if share(map(str.isupper, cells_in(sample, at))) > 0.9]
    if len(rivals) > 1 and (header or capitals != rivals[:1]):
        choices = listing([_label(at, header, sample) for at in rivals])
        raise WordsDBError(
            f"several columns could hold the words: choose with `column` from {choices}, "
            f"take them all with `column='{ALL_COLUMNS}'`, or give a pattern with `extract`"
        )
    return rivals[0] if rivals else 0


def _named_columns(word: int, header: Row) -> _Columns:
    others = [name if at != word else "" for at, name in enumerate(header)]
    found = {role: column_for(role, others) for role in ("definition", "frequency", "spellings")}
    return _Columns(word, **found, width=len(header))


def _guess_columns(word: int, sample: list[Row]) -> _Columns:
    width = min(max(map(len, sample)), _WIDEST_GUESS)
    others = {at: cells for at in range(width) if at != word and (cells := cells_in(sample, at))}
    numeric = [at for at, cells in others.items() if share(map(is_number, cells)) > 0.5]
    counts = [at for at in numeric if at > word or not is_numbering(others[at])]
    counts = [at for at in counts if not is_dice_codes(others[at])]
    frequency = min(counts, key=lambda at: at < word, default=None)
    texts = [
        at for at in others if at not in numeric and any(map(str.isalpha, "".join(others[at])))
    ]
    definition = max(texts, key=lambda at: sum(map(len, others[at])), default=None)
    if not others:  # The first rows may be bare, and later ones defined.
        definition = word + 1
    narrowest = min((len(row) for row in sample if len(row) > (definition or 0)), default=0)
    return _Columns(word, definition, frequency, width=narrowest)


def _extract(
    rows: Iterable[Row], columns: _Columns, notes: Notes, separator: str | None
) -> Entries:
    words: list[str] = []
    definitions: list[str] = []
    counts: list[str] = []
    spellings: list[str] = []
    wanted = [
        (columns.word, words),
        (columns.definition, definitions),
        (columns.frequency, counts),
        (columns.spellings, spellings),
    ]
    present = [(at, cells) for at, cells in wanted if at is not None]
    # A definition in the last column may hold the separator, unquoted.
    open_ended = separator and columns.definition == columns.width - 1
    comment = ("#", "//") if columns.word == 0 else ("# ", "// ")  # Not a cell such as #N/A.
    for row in rows:
        width = len(row)
        if width and separator and row[0].startswith(comment):
            notes.skip(COMMENT, separator.join(row))
            continue
        for at, cells in present:
            cells.append(row[at].strip() if at < width else "")
        if open_ended and width > columns.width:
            definitions[-1] = f"{separator} ".join(filled(row[columns.width - 1 :]))
        if not words[-1] and any(map(trim, row)):
            notes.skip("no word in its column", " ".join(filled(row)))
    frequencies = parse_numbers(counts, notes, in_doubt=separator in (";", ""))
    return Entries(words, definitions, frequencies, spellings)
