"""Where a table's data begins: below its titles, and below its header if it has one."""

from wordsdb.basics.letters import normalize
from wordsdb.wordlists.entries import case_of, looks_like_word, share, usual_cases
from wordsdb.wordlists.numbers import is_number
from wordsdb.wordlists.titles import role_of

Row = list[str]

_TOP = 30
_WIDEST_HEADER = 1000
_LONGEST_NAME = 1000
_NO_NUMBER = {"", "-", "?", "n/a", "na", "nan", "null", "none", "inf"}
_ARTICLES = ("a ", "an ", "the ", "to ")


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def cells_in(rows: list[Row], column: int) -> list[str]:
    """The cells of one column that are not empty."""
    return [row[column] for row in rows if column < len(row) and row[column]]


def position_of(name: str, header: Row) -> int | None:
    names = [normalize(cell[:_LONGEST_NAME]) for cell in header]
    wanted = normalize(name.strip())
    return names.index(wanted) if wanted and wanted in names else None


def find_header(rows: list[Row], column: str | None) -> tuple[Row, int]:
    """The header, empty if there is none, and the position of the first row of data."""
    for at, row in enumerate(rows[:_TOP]):
        asked = column and not column.isdecimal() and position_of(column, row) is not None
        if (asked or _names_words(row, rows[at + 1 :])) and _only_titles_above(rows, at):
            return row, at + 1
    start = 0
    while start < min(_TOP, len(rows) - 1) and _is_title(rows, start):
        start += 1
    if rows and _unlike_data(rows[start], rows[start + 1 :]):
        return rows[start], start + 1
    return [], start


def _names_words(row: Row, below: list[Row]) -> bool:
    """Whether the row has a cell such as "word", and is not that word with its definition."""
    cells = filled(row)
    roles = [role_of(cell) for cell in cells[:_WIDEST_HEADER]]
    if "word" not in roles or any(map(is_number, cells)):
        return False
    if share(roles) <= 0.5 and share(len(other) == len(row) for other in below if any(other)) < 0.5:
        # No rows line up beneath it, so unless it is short it is a run of words.
        return len(cells) == 2 and any(map(any, below))
    if len(cells) == 1:
        return share(len(filled(other)) > 1 for other in below) < 0.5
    if sum(role is not None for role in roles) > 1:
        return True
    return all(map(_could_be_name, cells))


def _could_be_name(cell: str) -> bool:
    return len(cell.split()) <= 3 and not cell.startswith(_ARTICLES) and not set(cell) & set("[{")


def _only_titles_above(rows: list[Row], at: int) -> bool:
    """A header may follow titles and export details, but "word" among other words is a word."""
    above = [row for row in rows[:at] if any(row)]
    cells = filled(rows[at])
    if len(cells) == 1:
        return all(not any(rows[n]) or _is_title(rows, n) for n in range(at))
    named = sum(role_of(cell) is not None for cell in cells) > 1
    narrower = all(len(filled(row)) < len(cells) for row in above)
    return not above or (narrower and len(above) < 3) or named or not any(rows[at - 1])


def _is_title(rows: list[Row], at: int) -> bool:
    cells = filled(rows[at])
    if not cells or rows[at][0].startswith("# "):
        return True
    if len(cells) > 1:
        return False
    below = [row for row in rows[at + 1 :] if any(row)]
    set_apart = at + 1 < len(rows) and not any(rows[at + 1])
    if not looks_like_word(cells[0]):
        return " " in cells[0] and (set_apart or not cells[0].islower())
    wide = share(len(filled(row)) > 1 for row in below) > 0.9
    words = list(filter(looks_like_word, cells_in(below, rows[at].index(cells[0]))))
    alone_in_its_case = len(words) > 1 and case_of(cells[0]) not in map(case_of, words)
    return (set_apart and wide) or (
        alone_in_its_case and not cells[0].islower() and len(cells[0]) > 1
    )


def _unlike_data(row: Row, below: list[Row]) -> bool:
    """Whether a first row with no name for its words is a header all the same."""
    cells = filled(row)
    if len(cells) < 2 or any(map(is_number, cells)) or not any(map(any, below)):
        return False
    if any(role_of(cell) for cell in cells[1:]):
        return True
    capitalised = all(cell[0].isupper() and len(cell.split()) <= 3 for cell in cells)
    for at, cell in enumerate(row[:_TOP]):
        column = cells_in(below, at)
        if cell.lower() in _NO_NUMBER or cell.startswith("#") or not column:
            continue
        if share(map(is_number, column)) > 0.8 and not any(map(str.isdigit, cell[-1])):
            return True
        words = share(map(looks_like_word, column)) > 0.5
        if capitalised and words and case_of(cell) not in usual_cases(column):
            return True
    return False
