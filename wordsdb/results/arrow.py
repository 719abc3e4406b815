"""Hands columns to Arrow's C interface through pyarrow or polars, whichever the caller has."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.results.cells import plain_cell
from wordsdb.results.column_types import ColumnType

# For a kind of DuckDB's: pyarrow's function, polars' class, and the arguments of both.
_PLAIN: dict[str, tuple[Any, ...]] = {
    "boolean": ("bool_", "Boolean"),
    "tinyint": ("int8", "Int8"),
    "smallint": ("int16", "Int16"),
    "integer": ("int32", "Int32"),
    "bigint": ("int64", "Int64"),
    "utinyint": ("uint8", "UInt8"),
    "usmallint": ("uint16", "UInt16"),
    "uinteger": ("uint32", "UInt32"),
    "ubigint": ("uint64", "UInt64"),
    "hugeint": ("decimal128", "Decimal", 38, 0),  # as DuckDB itself hands them over
    "uhugeint": ("decimal128", "Decimal", 38, 0),
    "decimal": ("decimal128", "Decimal"),
    "float": ("float32", "Float32"),
    "double": ("float64", "Float64"),
    "blob": ("binary", "Binary"),
    "date": ("date32", "Date"),
    "interval": ("duration", "Duration", "us"),
    "timestamp with time zone": ("timestamp", "Datetime", "us", "UTC"),
    **dict.fromkeys(
        ("timestamp", "timestamp_s", "timestamp_ms", "timestamp_ns"),
        ("timestamp", "Datetime", "us"),  # Python's values are no finer
    ),
    **dict.fromkeys(
        ("varchar", "enum", "uuid", "bit", "bignum", "time with time zone"), ("string", "String")
    ),
}
_MISFIT = (TypeError, ValueError, ArithmeticError, RuntimeError)


def arrow_table(
    names: Sequence[str], columns: Iterable[list[Any]], types: Sequence[ColumnType | None]
) -> Any:
    typed = zip(columns, types, strict=True)
    if sys.modules.get("pyarrow") or (not sys.modules.get("polars") and find_spec("pyarrow")):
        pyarrow = import_module("pyarrow")
        arrays = [_column(partial(_array, pyarrow), *column) for column in typed]
        return pyarrow.table(arrays, list(names))
    if not find_spec("polars"):
        raise WordsDBError("a table reaches Arrow through pyarrow or polars; install one of them")
    polars = import_module("polars")
    series = [_column(partial(_series, polars), *column) for column in typed]
    return polars.DataFrame([one.alias(name) for one, name in zip(series, names, strict=True)])


def _column(make: Callable[..., Any], values: list[Any], declared: ColumnType | None) -> Any:
    """Values that fit no Arrow type, such as mixed ones or numbers of 39 digits, become text."""
    if declared and _is_known(declared):
        with suppress(*_MISFIT, AttributeError):  # polars 1 has no Map
            return make(_with_text(values, declared), declared)
    with suppress(*_MISFIT):
        if str(getattr(guessed := make(values, None), "dtype", "")) != "Object":
            return guessed
    return make([None if value is None else plain_cell(value) for value in values], None)


def _inner(declared: ColumnType) -> dict[str, ColumnType]:
    return {name: part for name, part in declared.parts if isinstance(part, ColumnType)}


def _is_known(declared: ColumnType) -> bool:
    if declared.kind in ("list", "array", "map", "struct"):
        has_names = all(name for name, _ in declared.parts)
        return has_names and all(map(_is_known, _inner(declared).values()))
    return declared.kind in _PLAIN or declared.kind == "time"


def _with_text(values: Any, declared: ColumnType) -> Any:
    if declared.kind in ("uuid", "time with time zone"):
        return [None if value is None else str(value) for value in values]
    return values


def _array(pyarrow: Any, values: list[Any], declared: ColumnType | None) -> Any:
    return pyarrow.array(values, declared and _pyarrow_type(pyarrow, declared))


def _pyarrow_type(pyarrow: Any, declared: ColumnType) -> Any:
    inner = {name: _pyarrow_type(pyarrow, part) for name, part in _inner(declared).items()}
    match declared.kind:
        case "list" | "array":
            return pyarrow.list_(*inner.values())
        case "map":
            return pyarrow.map_(*inner.values())
        case "struct":
            return pyarrow.struct(inner)
        case "time":
            return pyarrow.time64("us")
    function, _, *arguments = _PLAIN[declared.kind]
    return getattr(pyarrow, function)(*arguments, *dict(declared.parts).values())


def _series(polars: Any, values: list[Any], declared: ColumnType | None) -> Any:
    if declared:
        return polars.Series(values=values, dtype=_polars_type(polars, declared))
    has_both = set(map(type, values)) - {type(None)} == {int, float}
    return polars.Series(values=values, dtype=polars.Float64 if has_both else None)


def _polars_type(polars: Any, declared: ColumnType) -> Any:
    inner = {name: _polars_type(polars, part) for name, part in _inner(declared).items()}
    match declared.kind:
        case "list" | "array":
            return polars.List(*inner.values())
        case "map":
            return polars.Map(*inner.values())
        case "struct":
            return polars.Struct(inner)
        case "time":
            return polars.Time()
    _, name, *arguments = _PLAIN[declared.kind]
    return getattr(polars, name)(*arguments, *dict(declared.parts).values())
