"""Boards as programs hold them: text, rows of tiles, and columns of those in any data library."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.columns import values_of
from wordsdb.results.table import Table, columns_of

BoardLike = str | Sequence[Sequence[str]]
_BOARD_FORMS = "give text such as 'pets/rain/lode/chum', or a list of rows of tiles"


def board_text(board: Any) -> str:
    """The board as text for the parser."""
    if isinstance(board, str):
        return board
    if isinstance(board, bytes):
        return board.decode(errors="replace")
    rows = _plain(board)
    if isinstance(rows, str):
        return rows
    if not isinstance(rows, list | tuple) or not rows:
        fault = "the board is missing" if _is_missing(rows) else f"{_shown(board)} is not a board"
        raise WordsDBError(f"{fault}; {_BOARD_FORMS}")
    if not all(isinstance(row, str) and len(row) > 1 for row in rows):
        rows = [_plain(row) for row in rows]
        if not all(isinstance(row, list | tuple) and len(row) == len(rows[0]) for row in rows):
            raise WordsDBError(f"{_shown(board)} is not in rows of one length; {_BOARD_FORMS}")
        rows = [_row_text(row).replace("Q", "q") for row in rows]  # Q, u are not the tile Qu
    return f"{rows[0]}/" if len(rows) == 1 else "/".join(rows)


def board_texts(boards: Any, faults: list[str]) -> Iterator[str]:
    """Ends at the first item that is no board, and adds to `faults` why, so that the caller can
    finish those before it."""
    for number, board in enumerate(column_items(boards, "board"), 1):
        try:
            yield board_text(board)
        except WordsDBError as error:
            faults.append(f"item {number}: {error}")
            return


def column_items(data: Any, name: str) -> Iterable[Any]:
    """The items of a list, array or column; of a table, those of its column `name` or only one."""
    if (names := column_names(data)) is not None:
        if not names:
            return []
        named = [column for column in names if str(column).lower() == name] or names
        if len(named) != 1:
            raise UsageError(
                f"the table has the columns {', '.join(map(str, names)):.200}; "
                f"give just one, or name one {name}"
            )
        with suppress(TypeError):  # a lazy table has no values yet, and is refused below
            data = _column(data, named[0])
    items = _plain(data)
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise UsageError(f"{_shown(data)} is not a list of {name}s; give a list or a column")
    return items


def column_names(data: Any) -> list[Any] | None:
    """None if `data` is no table."""
    if isinstance(data, Table):
        return list(data.columns)
    if isinstance(data, Mapping):
        return list(data)
    for attribute in ("column_names", "columns"):
        if hasattr(type(data), attribute):  # a pandas Series has an attribute for each label
            return list(getattr(data, attribute))
    return None


def _column(table: Any, name: Any) -> Any:
    if isinstance(table, Table):  # a long result is on disk, and need not be read all at once
        return values_of(columns_of(table)[table.columns.index(name)])
    return table[name]


def _plain(value: Any) -> Any:
    """An array, column or scalar of NumPy, pandas, polars or Arrow as Python's own values."""
    if not isinstance(value, list | tuple):
        for method in ("to_pylist", "to_list", "tolist", "as_py"):
            if hasattr(type(value), method):
                return getattr(value, method)()
    return value


def _shown(value: Any) -> str:
    """On one line, which the text of an array or a frame is not."""
    return " ".join(repr(value).split())[:80]


def _is_missing(value: Any) -> bool:
    return value is None or str(value) in ("nan", "<NA>", "NaT")


def _row_text(row: Any) -> str:
    with suppress(TypeError):
        if len(letters := "".join(row)) == len(row) and letters.isalpha() and all(row):
            return letters
    return "".join(map(_tile_text, row))


def _tile_text(tile: Any) -> str:
    text = tile.strip() if isinstance(tile, str) else ""
    if len(text) == 1 and (text.isalpha() or text in ".?"):
        return text
    inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    if not inside or "[" in inside or "]" in inside:
        raise WordsDBError(f"{_shown(tile)} is no tile; use letters, ? for a blank or . for a hole")
    return f"[{inside}]"
