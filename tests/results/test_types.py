"""A column has its DuckDB type wherever it goes, whatever its values."""

import pickle
import sys
from decimal import Decimal

import duckdb
import pytest

from wordsdb import Table
from wordsdb.results.table import stacked, without_empty
from wordsdb.store.session import as_table

pandas = pytest.importorskip("pandas")
polars = pytest.importorskip("polars")
pyarrow = pytest.importorskip("pyarrow")
parquet = pytest.importorskip("pyarrow.parquet")

# Arrow gets these exactly as from DuckDB.
AS_IN_DUCKDB = [
    *("true", "1::TINYINT", "1", "9007199254740993", "18446744073709551615::UBIGINT"),
    *("9007199254740993::HUGEINT", "1234567890123456789.01", "0.5::FLOAT", "0.1::DOUBLE"),
    *("'é'", "'a'::BLOB", "DATE '2020-01-02'", "TIMESTAMP '2020-01-02 03:04:05'"),
    *("TIME '03:04:05'", "[[1], []]", "{'a b': [1.5], c: 'x'}", "MAP {'k': 1, 'K': 2}"),
    "'00000000-0000-0000-0000-000000000001'::UUID",
]
OTHERS = ["INTERVAL 3 DAY", "'a'::ENUM('a', 'b')", "[1, 2]::INT[2]", "'101'::BIT"]
AUDITED = ("players", "words", "signs", "lengths", "scores")


def values(expressions):
    return "SELECT " + ", ".join(f"{one} AS c{n}" for n, one in enumerate(expressions))


def with_nulls(expressions):
    return f"{values(expressions)} UNION ALL {values(['NULL'] * len(expressions))}"


def asked(query):
    return as_table(duckdb.execute(query))


def test_arrow_and_parquet_get_what_duckdb_would_give(tmp_path):
    query = with_nulls(AS_IN_DUCKDB)
    table, expected = asked(query), pyarrow.table(duckdb.sql(query))
    assert pyarrow.table(table).equals(expected)
    parquet.write_table(pyarrow.table(table[:0]), tmp_path / "empty.parquet")
    assert parquet.read_schema(tmp_path / "empty.parquet").types == expected.schema.types


@pytest.mark.parametrize("has_pyarrow", [True, False])
def test_empty_and_null_columns_have_the_types_of_full_ones(monkeypatch, has_pyarrow):
    query = with_nulls(AS_IN_DUCKDB + OTHERS)
    full = asked(query)
    expected, dtypes = polars.DataFrame(full), list(full.to_frame().dtypes)
    assert "Null" not in str(expected.schema)
    nulls, empty = full[1:], asked(f"FROM ({query}) LIMIT 0")
    derived = [full[:1], full[:0], nulls.as_spelt(), stacked([empty, nulls])]
    tables = [nulls, empty, *derived, without_empty(nulls, []), pickle.loads(pickle.dumps(empty))]
    for table in tables:
        assert table.types == full.types and list(table.to_frame().dtypes) == dtypes
    if not has_pyarrow:
        monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert all(polars.DataFrame(table).schema == expected.schema for table in tables)
    assert polars.DataFrame(full).rows() == expected.rows()


def test_no_digit_is_lost():
    numbers = [2**53 + 1, 2**64 - 1, 2**63 - 1, 2**100 + 1, 2**127 - 1, Decimal(f"{2**70}.01")]
    kinds = ["BIGINT", "UBIGINT", "HUGEINT", "HUGEINT", "HUGEINT", "DECIMAL(30,2)"]
    table = asked(with_nulls([f"'{n}'::{kind}" for n, kind in zip(numbers, kinds, strict=True)]))
    frame = table.to_frame()
    assert table.types == tuple(kinds) and frame.iloc[1].isna().all()
    assert [str(frame[name][0]) for name in frame] == list(map(str, numbers))
    assert [str(column[0]) for column in pyarrow.table(table)] == list(map(str, numbers))
    assert Table(["n"], [[2**53 + 1, None]]).to_frame()["n"][0] == 2**53 + 1


def test_a_table_comes_back_into_sql_as_it_left(db):
    full = asked(with_nulls(AS_IN_DUCKDB + OTHERS))
    for table in (full, full[1:], full[:0]):
        back = db.sql("FROM mine", frames={"mine": table})
        assert (back.types, back.rows) == (table.types, table.rows)
    assert db.sql("FROM mine", frames={"mine": asked("SELECT row(1, 2)")}).rows == [([1, 2],)]


def test_the_tables_that_python_builds_are_typed_alike_when_empty(db, add):
    add("old", "at cat eat heat")
    add("new", "at cat the")
    old = {"dictionary": "old"}
    played = db.audit("cat/seh", {"Ann": ["cat", "zzz"], "Bob": 1}, seconds=9, store=False, **old)
    unplayed = db.audit("cat/seh", {"Bob": 1}, store=False, **old)
    boards = [db.score_board(board, store=False, **old) for board in ("cat/seh", "zz/zz")]
    pairs = [
        *([getattr(played, part), getattr(unplayed, part)] for part in AUDITED),
        [board.words for board in boards],
        [db.diff_board("old", "new", board) for board in ("cat/seh", "zz/zz")],
        *([table, table[:0]] for table in (db.lookup("zz", **old), db.info(), db.dice())),
    ]
    for full, empty in pairs:
        assert None not in full.types and full.types == empty.types
        assert pyarrow.table(full).schema == pyarrow.table(empty).schema
        assert pyarrow.table(full).to_pylist() == list(full)
