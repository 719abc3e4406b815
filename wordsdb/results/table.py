"""Rows with named columns: what most questions are answered with."""

import html
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Any, Self

from wordsdb.results.column_types import ColumnType
from wordsdb.results.columns import Column, values_of
from wordsdb.results.formats import render

_SHOWN_ROWS = 20
# Names, or names with their types. The type of a column that has none is guessed from its values.
Headings = Sequence[str] | Mapping[str, ColumnType | None]


class Table:
    """A result. Iterating gives a dict for each row; `note` may say why there are none."""

    def __init__(
        self,
        columns: Headings,
        data: Sequence[Column],
        note: str = "",
        types: Iterable[ColumnType | None] | None = None,
    ) -> None:
        """`types` is for columns whose names may repeat."""
        self.columns = tuple(columns)
        self.note = note
        self._data = list(data)
        if types is None:
            types = columns.values() if isinstance(columns, Mapping) else [None] * len(columns)
        self._types = tuple(types)

    @classmethod
    def from_rows(cls, columns: Headings, rows: Sequence[Sequence[Any]]) -> Self:
        return cls(columns, [[row[i] for row in rows] for i in range(len(columns))])

    @property
    def types(self) -> tuple[str | None, ...]:
        """DuckDB's type of each column, such as BIGINT or VARCHAR[]."""
        return tuple(one.sql if one else None for one in self._types)

    def column(self, name: str) -> list[Any]:
        """All values of one column."""
        if name not in self.columns:
            raise KeyError(f"no column {name!r}; there are {', '.join(self.columns)}")
        return list(values_of(self._data[self.columns.index(name)]))

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return list(zip(*map(values_of, self._data), strict=True))

    def as_spelt(self) -> "Table":
        """The table for people, with spellings in the place of words: mère, not mere."""
        places = {name: place for place, name in enumerate(self.columns)}
        if "spelling" in places:
            places["word"] = places.pop("spelling")
        spelt = columns_at(self, places.values())
        spelt.columns = tuple(places)
        return spelt

    def to_frame(self) -> Any:
        """The rows as a pandas DataFrame. Needs pandas."""
        from wordsdb.results.frames import data_frame

        return data_frame(self.columns, self._lists(), self._types)

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
        """Lets `polars.DataFrame(table)`, `pyarrow.table(table)` and their like read the table."""
        from wordsdb.results.arrow import arrow_table

        table = arrow_table(distinct_names(self), self._lists(), self._types)
        return table.__arrow_c_stream__(requested_schema)

    def _lists(self) -> Iterator[list[Any]]:
        return (list(values_of(column)) for column in self._data)

    def __len__(self) -> int:
        return len(self._data[0]) if self._data else 0

    def __iter__(self) -> Iterator[dict[str, Any]]:
        rows = zip(*map(values_of, self._data), strict=True)
        return (dict(zip(self.columns, row, strict=True)) for row in rows)

    def __getitem__(self, index: int | slice | str) -> Any:
        """A row as a dict, a slice of rows as a table, or a named column as a list."""
        if isinstance(index, str):
            return self.column(index)
        if isinstance(index, slice):
            return with_rows(self, self.rows[index])
        index = range(len(self))[index]
        return next(iter(self._rows_from(index, 1)))

    def _rows_from(self, start: int, count: int) -> "Table":
        return with_data(self, [column[start : start + count] for column in self._data])

    def __repr__(self) -> str:
        shown = b"".join(render([self._rows_from(0, _SHOWN_ROWS)], "table")).decode()
        return f"{shown}({len(self):,} rows)"

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[Any]) -> str:
            texts = (html.escape("" if cell is None else str(cell)) for cell in cells)
            return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

        body = "".join(line("td", row) for row in self._rows_from(0, _SHOWN_ROWS).rows)
        return f"<table>{line('th', self.columns)}{body}</table><p>{len(self):,} rows</p>"


def columns_of(table: Table) -> list[Column]:
    return table._data


def types_of(table: Table) -> tuple[ColumnType | None, ...]:
    return table._types


def with_data(table: Table, data: Sequence[Column], note: str = "") -> Table:
    """Other values under the same names and types."""
    return Table(table.columns, data, note, table._types)


def with_rows(table: Table, rows: Sequence[Sequence[Any]]) -> Table:
    return with_data(table, Table.from_rows(table.columns, rows)._data)


def columns_at(table: Table, places: Iterable[int]) -> Table:
    kept = list(places)
    names, data = [table.columns[i] for i in kept], [table._data[i] for i in kept]
    return Table(names, data, table.note, [table._types[i] for i in kept])


def beside(left: Table, right: Table, note: str = "") -> Table:
    """The columns of two tables with as many rows."""
    names, types = left.columns + right.columns, left._types + right._types
    return Table(names, left._data + right._data, note, types)


def distinct_names(table: Table) -> list[str]:
    """A join may give two columns one name. The later become word_1 and so on, as in DuckDB."""
    names: list[str] = []
    for name in table.columns:
        free = (f"{name}_{n}" for n in count(1) if f"{name}_{n}" not in (*names, *table.columns))
        names.append(next(free) if name in names else name)
    return names


def stacked(tables: Sequence[Table]) -> Table:
    """Tables with the same columns, one under the other."""
    parts = zip(*(table._data for table in tables), strict=True)
    return with_data(tables[0], [list(chain(*map(values_of, part))) for part in parts])


def without_empty(table: Table, optional: Sequence[str]) -> Table:
    """The table less those of the `optional` columns that hold nothing."""
    kept = [
        place
        for place, (name, column) in enumerate(zip(table.columns, table._data, strict=True))
        if name not in optional or any(value is not None for value in values_of(column))
    ]
    return columns_at(table, kept)
