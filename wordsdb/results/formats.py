"""Writes a stream of tables as aligned text, CSV, JSON, JSON Lines or bare lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from wordsdb.results import cells
from wordsdb.results.spooling import BATCH_ROWS, SpooledColumn
from wordsdb.results.table import Coded, Column, Table, columns_of, sliced, values_of

_ROWS_AT_ONCE = 1 << 15
_WIDEST_PADDING = 200


class Field(NamedTuple):
    """One column of a row: the text before it, and how its values are written."""

    before: str
    write: Callable[[Any], str]
    width: int = 0  # pad to this on the right, or, if it is negative, on the left
    quoted: bool = False


class Layout(NamedTuple):
    header: str
    fields: list[Field]
    row_end: str = "\n"


def render(tables: Iterable[Table], form: str) -> Iterator[bytes]:
    """UTF-8, a piece at a time. If the stream fails, the rows before that are still whole."""
    layout, started = None, False
    try:
        for table in tables:
            if layout is None:
                layout = _LAYOUTS[form](table)
                yield layout.header.encode()
            is_spooled = any(isinstance(column, SpooledColumn) for column in columns_of(table))
            step = BATCH_ROWS if is_spooled else _ROWS_AT_ONCE
            for start in range(0, len(table), step):
                text = _rows(sliced(table, start, start + step), layout)
                yield text[1:] if form == "json" and not started else text
                started = True
    except (Exception, KeyboardInterrupt):
        if form == "json" and layout:
            yield b"\n]\n"
        raise
    if form == "json" and layout:
        yield b"\n]\n" if started else b"]\n"


def _rows(table: Table, layout: Layout) -> bytes:
    data = columns_of(table)
    if not any(isinstance(column, list) for column in data):
        from wordsdb.results.array_text import array_rows

        return array_rows(data, layout)
    pieces: list[Iterable[str]] = []
    for column, field in zip(data, layout.fields, strict=True):
        pieces += [repeat(field.before), written(values_of(column), field)]
    lines: Iterable[str] = map("".join, zip(*pieces, strict=False))
    if layout.fields[0].write is cells.screen_cell:
        lines = map(str.rstrip, lines)
    elif len(data) == 1 and layout.fields[0].write is cells.csv_cell:
        lines = (line or '""' for line in lines)  # an empty line would not be read as a row
    return (layout.row_end.join(lines) + layout.row_end).encode(errors="backslashreplace")


def written(values: Sequence[Any], field: Field) -> list[str]:
    texts = list(map(field.write, values))
    if field.width > 0:
        return [text + " " * (field.width - cells.width(text)) for text in texts]
    return [text.rjust(-field.width) for text in texts] if field.width else texts


def _aligned(table: Table) -> Layout:
    """Columns are as wide as the first table needs, since later ones are yet to come."""
    fields: list[Field] = []
    for name, column in zip(table.columns, columns_of(table), strict=True):
        values = _sample(column)
        widths = map(cells.width, map(cells.screen_cell, [name, *values]))
        widest = min(max(widths), _WIDEST_PADDING)
        if any(map(cells.is_number, values[:100])):
            widest = -widest
        elif len(fields) == len(table.columns) - 1:
            widest = 0
        fields.append(Field("  " * bool(fields), cells.screen_cell, widest))
    return Layout(_header(table, fields), fields)


def _sample(column: Column) -> Sequence[Any]:
    return column.values if isinstance(column, Coded) else values_of(column[:_ROWS_AT_ONCE])


def _header(table: Table, fields: list[Field]) -> str:
    names = zip(table.columns, fields, strict=True)
    return "".join(f.before + written([name], f)[0] for name, f in names) + "\n" * bool(fields)


def _csv(table: Table) -> Layout:
    fields = [Field("," * (i > 0), cells.csv_cell) for i in range(len(table.columns))]
    return Layout(_header(table, fields), fields)


def _text(table: Table) -> Layout:
    def write(value: Any) -> str:
        return cells.printable(cells.plain_cell(value))

    return Layout("", [Field("\t" * (i > 0), write) for i in range(len(table.columns))])


def _object_fields(table: Table, opening: str) -> list[Field]:
    keys: list[str] = []
    for name in table.columns:  # a repeated key would hide a value
        while name in keys:
            name += "_"
        keys.append(name)
    return [
        Field(f"{', ' if i else opening}{cells.json_cell(key)}: ", cells.json_cell, quoted=True)
        for i, key in enumerate(keys)
    ]


_LAYOUTS: dict[str, Callable[[Table], Layout]] = {
    "table": _aligned,
    "csv": _csv,
    "text": _text,
    "json": lambda table: Layout("[", _object_fields(table, ",\n{"), "}"),
    "jsonl": lambda table: Layout("", _object_fields(table, "{"), "}\n"),
}
