import re
import tomllib

import pandas
import pytest
import sqlalchemy

from wordsdb import WordsDBError
from wordsdb.store import schema
from wordsdb.store.resources import SQL

QUERIES = sorted(SQL.glob("queries/*/*.sql"))
COLUMNS = """SELECT table_name, column_name, data_type, is_nullable FROM duckdb_columns()
    WHERE table_oid IN (SELECT table_oid FROM duckdb_tables()) AND table_name <> '_wordsdb_version'
    ORDER BY table_name, column_index"""


def test_the_schema_is_what_the_migrations_make(db):
    with sqlalchemy.create_engine("duckdb://").connect() as connection:
        schema.metadata.create_all(connection)
        declared = connection.exec_driver_sql(COLUMNS).all()
    assert declared == db.sql(COLUMNS).rows != []


def test_every_public_view_macro_and_column_has_a_comment(db):
    comments = db.sql(
        """SELECT view_name AS name, '' AS part, comment FROM duckdb_views() WHERE NOT internal
        UNION ALL SELECT function_name, '', comment FROM duckdb_functions() WHERE NOT internal
        UNION ALL SELECT table_name, column_name, comment FROM duckdb_columns()
        WHERE NOT internal"""
    )
    public = [row for row in comments if not row["name"].startswith("_")]
    files = [*SQL.glob("views/*.sql"), *SQL.glob("macros/*.sql")]
    assert {row["name"] for row in public} == {path.stem for path in files}
    assert [row for row in public if not row["comment"]] == []
    assert [row for row in public if not row["part"] and "?" not in row["comment"]] == []
    sections = tomllib.loads((SQL / "columns.toml").read_text(encoding="utf-8"))
    written = {text for section in sections.values() for text in section.values()}
    assert written == {row["comment"] for row in public if row["part"]}


def test_private_definitions_are_those_in_the_private_folder():
    assert list(SQL.glob("private/[!_]*")) == []
    assert [*SQL.glob("views/_*"), *SQL.glob("macros/_*")] == []


def test_every_insert_names_its_columns():
    inserts = [m for p in QUERIES for m in re.findall(r"INSERT INTO (\w+)\s*(.)", p.read_text())]
    assert len(inserts) > 20 and [table for table, after in inserts if after != "("] == []


def test_no_two_queries_have_one_name():
    assert len({path.name for path in QUERIES}) == len(QUERIES)


def test_an_engine_holds_the_file_only_while_connected(db, held):
    engine = db.engine()
    assert pandas.read_sql("SELECT name FROM dictionaries", engine)["name"].tolist() == ["enable"]
    with engine.connect() as connection:
        count = sqlalchemy.select(sqlalchemy.func.count()).select_from(schema.dictionaries)
        assert connection.scalar(count) == len(db.dictionaries())
        with pytest.raises(WordsDBError, match="another connection in this program"):
            db.sql("CREATE TABLE mine (n INT)", write=True)
        with pytest.raises(WordsDBError, match="database itself"):
            connection.exec_driver_sql(f"COPY (SELECT 1) TO '{db.path}'")
        with pytest.raises(sqlalchemy.exc.DBAPIError, match="read-only"):
            connection.exec_driver_sql("CREATE TABLE mine (n INT)")
    pandas.DataFrame({"n": [1, 2]}).to_sql("mine", db.engine(write=True), index=False)
    assert db.sql("SELECT sum(n) FROM mine").rows == [(3,)]
    with held(read_only=False) as holder:
        assert holder.poll() is None
