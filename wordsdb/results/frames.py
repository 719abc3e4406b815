"""Hands columns to pandas, with dtypes that do not depend on their values."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pandas

from wordsdb.results.column_types import ColumnType

# Narrower integers would overflow in a user's sums without a word. What is not here, such as a
# decimal or a list, stays a Python object.
_DTYPES = {
    **dict.fromkeys(("tinyint", "smallint", "integer", "bigint", "hugeint"), "Int64"),
    **dict.fromkeys(("utinyint", "usmallint", "uinteger"), "Int64"),
    **dict.fromkeys(("ubigint", "uhugeint"), "UInt64"),
    **dict.fromkeys(("float", "double"), "float64"),
    **dict.fromkeys(("varchar", "enum"), "str"),
    **dict.fromkeys(
        ("date", "timestamp", "timestamp_s", "timestamp_ms", "timestamp_ns"), "datetime64[us]"
    ),
    "timestamp with time zone": "datetime64[us, UTC]",
    "interval": "timedelta64[us]",
    "boolean": "boolean",
}


def data_frame(
    names: Sequence[str], columns: Iterable[list[Any]], types: Sequence[ColumnType | None]
) -> Any:
    frame = pandas.DataFrame(dict(enumerate(map(_series, columns, types))))
    frame.columns = list(names)  # which may repeat
    return frame


def _series(values: list[Any], declared: ColumnType | None) -> Any:
    dtype: str | None
    if declared:
        dtype = _DTYPES.get(declared.kind, "object")
    else:
        dtype = "Int64" if set(map(type, values)) - {type(None)} == {int} else None
    with suppress(TypeError, ValueError, OverflowError):
        if dtype in ("Int64", "UInt64"):
            return _whole_numbers(values, dtype)
        return pandas.Series(values, dtype=dtype)
    return pandas.Series(values, dtype="object")  # such as numbers of more than 64 bits


def _whole_numbers(values: list[int | None], dtype: str) -> Any:
    """Left to itself, pandas may take a list with a None through floats."""
    numbers = np.array([value or 0 for value in values], dtype.lower())
    missing = np.array([value is None for value in values], bool)
    return pandas.Series(pandas.arrays.IntegerArray(numbers, missing))
