"""Hands columns to Arrow's C interface through pyarrow or polars, whichever the caller has."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.results.cells import plain_cell


def arrow_table(names: Sequence[str], columns: Iterable[list[Any]]) -> Any:
    if sys.modules.get("pyarrow") or (not sys.modules.get("polars") and find_spec("pyarrow")):
        pyarrow = import_module("pyarrow")
        return pyarrow.table([_typed(pyarrow.array, values) for values in columns], list(names))
    if not find_spec("polars"):
        raise WordsDBError("a table reaches Arrow through pyarrow or polars; install one of them")
    polars = import_module("polars")
    series = [_typed(partial(_series, polars), values) for values in columns]
    return polars.DataFrame([one.alias(name) for one, name in zip(series, names, strict=True)])


def _series(polars: Any, values: list[Any]) -> Any:
    has_both = set(map(type, values)) - {type(None)} == {int, float}
    return polars.Series(values=values, dtype=polars.Float64 if has_both else None)


def _typed(make: Callable[[list[Any]], Any], values: list[Any]) -> Any:
    """A column that has no Arrow type, such as one of mixed values, becomes text."""
    try:
        column = make(values)
        if str(getattr(column, "dtype", "")) != "Object":
            return column
    except (TypeError, ValueError, OverflowError):
        pass
    return make([None if value is None else plain_cell(value) for value in values])
