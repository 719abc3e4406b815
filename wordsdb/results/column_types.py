"""DuckDB's type of a column, as plain data that a table carries."""

from typing import Any, NamedTuple


class ColumnType(NamedTuple):
    sql: str  # such as DECIMAL(4,1) or VARCHAR[]
    kind: str  # such as decimal or list
    # The types inside a list, map or struct, or a decimal's precision and scale, each by name.
    parts: tuple[tuple[str, Any], ...] = ()


def list_of(item: ColumnType) -> ColumnType:
    return ColumnType(f"{item.sql}[]", "list", (("child", item),))


def map_of(key: ColumnType, value: ColumnType) -> ColumnType:
    return ColumnType(f"MAP({key.sql}, {value.sql})", "map", (("key", key), ("value", value)))


BIGINT = ColumnType("BIGINT", "bigint")
BOOLEAN = ColumnType("BOOLEAN", "boolean")
DATE = ColumnType("DATE", "date")
DOUBLE = ColumnType("DOUBLE", "double")
INTEGER = ColumnType("INTEGER", "integer")
VARCHAR = ColumnType("VARCHAR", "varchar")
