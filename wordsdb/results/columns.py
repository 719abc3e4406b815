"""The forms that a table's column takes, so that a million rows need no Python object each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wordsdb.results.spooling import SpooledColumn

# A list, a Coded, a SpooledColumn, or a NumPy array of whole numbers or of UTF-8 text that needs
# no escaping. Each has a length, and can be sliced.
Column = Any


@dataclass(frozen=True)
class Coded:
    """A column with few distinct values: an array of positions in `values`."""

    values: Sequence[Any]
    codes: Any

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, part: slice) -> "Coded":
        return Coded(self.values, self.codes[part])


def values_of(column: Column) -> Iterable[Any]:
    if isinstance(column, list | SpooledColumn):
        return column
    if isinstance(column, Coded):
        return map(column.values.__getitem__, column.codes.tolist())
    return map(bytes.decode, column.tolist()) if column.dtype.kind == "S" else column.tolist()
