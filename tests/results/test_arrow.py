import sys

import pytest

from wordsdb import Table

polars, pyarrow = pytest.importorskip("polars"), pytest.importorskip("pyarrow")
QUERY = """SELECT 1 AS n, 0.5::DOUBLE AS x, 'é' AS t, ['a'] AS l, {'k': 1} AS s,
    DATE '2020-01-02' AS d UNION ALL SELECT NULL, NULL, NULL, NULL, NULL, NULL"""


def test_polars_and_arrow_read_every_kind_of_column(db):
    for table in (db.sql(QUERY), db.score_boards(["cats", "dogs"], store=False)):
        assert polars.DataFrame(table).to_dicts() == pyarrow.table(table).to_pylist() == list(table)
    empty = db.sql("SELECT 1 AS a WHERE false")
    assert polars.DataFrame(empty).columns == pyarrow.table(empty).column_names == ["a"]


@pytest.mark.parametrize("has_pyarrow", [True, False])
def test_polars_needs_no_pyarrow_and_mixed_values_become_text(db, monkeypatch, has_pyarrow):
    if not has_pyarrow:
        monkeypatch.setitem(sys.modules, "pyarrow", None)
    table = db.sql(QUERY)
    assert polars.DataFrame(table).to_dicts() == list(table)
    mixed = Table.from_rows(["value", "number"], [[1, 1], ["a", 0.5], [None, None]])
    assert polars.DataFrame(mixed).rows() == [("1", 1), ("a", 0.5), (None, None)]


def test_columns_of_one_name_are_all_kept():
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame(Table.from_rows(["a", "a", "a_1", "a"], [(1, 2, 3, 4)]))
    assert frame.to_dicts() == [{"a": 1, "a_2": 2, "a_1": 3, "a_3": 4}]
