"""The file's views and macros follow those in sql/, with no new format and no loss."""

import shutil
import subprocess
import sys

import duckdb
import pytest

from wordsdb import WordsDB
from wordsdb.store import connection, definitions

NEW_BAG = (
    "-- Which tiles?\nCREATE MACRO english_bag() AS TABLE SELECT 'a' letter, 1 count, 7 points;"
)
ANSWER = "-- What is it?\nCREATE VIEW answer AS SELECT 'ours' AS owner;"
KILLED_MIDWAY = """
import os, sys, wordsdb
from wordsdb.store import installation
installation.checksum = lambda: "another"
installation._record = lambda taken: os._exit(9)
wordsdb.WordsDB(sys.argv[1]).info()
"""


@pytest.fixture
def edit(db, tmp_path, monkeypatch):
    """Writes a file in a copy of sql/, or with no text removes it."""

    def forget():
        definitions.checksum.cache_clear()
        definitions.definitions.cache_clear()

    def edit(name, text=None):
        if text is None:
            (copy / name).unlink()
        else:
            (copy / name).write_text(text)
        forget()

    copy = shutil.copytree(definitions.SQL, tmp_path / "sql")
    monkeypatch.setattr(definitions, "SQL", copy)
    yield edit
    forget()


def plain(path, query):
    with duckdb.connect(path) as client:
        return client.execute(query).fetchall()


@pytest.mark.parametrize("write", [False, True])
def test_an_edited_macro_is_installed_once_in_the_same_format(db, edit, write):
    before = db.info()[0]["format"]
    edit("macros/english_bag.sql", NEW_BAG)
    assert db.sql("SELECT points FROM english_bag()", write=write).rows == [(7,)]
    assert plain(db.path, "SELECT points FROM english_bag()") == [(7,)]
    written = db.path.stat().st_mtime_ns
    assert db.info()[0]["format"] == before and db.path.stat().st_mtime_ns == written


def test_a_retired_definition_goes_and_the_users_stay(db, edit):
    edit("views/answer.sql", ANSWER)
    db.sql(
        """CREATE VIEW mine AS SELECT name FROM dictionaries; CREATE MACRO _twice(n := 2) AS 2 * n;
           CREATE SCHEMA own; CREATE VIEW own.answer AS SELECT 42""",
        write=True,
    )
    edit("views/answer.sql")
    assert db.sql("SELECT *, _twice() FROM mine, own.answer").rows == [("enable", 42, 4)]
    with pytest.raises(duckdb.CatalogException, match="answer does not exist"):
        plain(db.path, "FROM main.answer")


@pytest.mark.parametrize("kind", ["VIEW", "TABLE"])
def test_a_name_that_the_user_had_first_is_theirs_until_they_drop_it(db, edit, kind):
    db.sql(f"CREATE {kind} Answer AS SELECT 'theirs' AS whose", write=True)
    edit("views/answer.sql", ANSWER)
    edit("private/_owners.sql", "-- Whose?\nCREATE VIEW _owners AS SELECT owner FROM answer;")
    assert db.sql("FROM answer").rows == plain(db.path, "FROM answer") == [("theirs",)]
    with db.engine().connect() as own:
        assert own.exec_driver_sql("FROM answer").all() == [("theirs",)]
    db.sql(f"DROP {kind} answer", write=True)
    assert db.sql("FROM _owners").rows == plain(db.path, "FROM answer") == [("ours",)]


def test_a_view_that_the_user_replaced_is_kept_and_commands_still_get_ours(db, edit):
    db.sql("CREATE OR REPLACE VIEW dictionaries AS SELECT 'theirs'", write=True)
    edit("macros/english_bag.sql", NEW_BAG)
    db.derive("mine", words=["cat"])
    assert db.dictionaries().column("name") == ["enable", "mine"]
    assert db.sql("FROM dictionaries").rows == [("theirs",)]


def test_an_upgrade_keeps_a_macro_whose_name_a_later_release_took(released):
    path = released(4)
    plain(path, "CREATE MACRO word_ladders(n := 5) AS TABLE SELECT n; CREATE MACRO _own() AS 6")
    db = WordsDB(path)
    assert db.ladder("cold", "cord").column("steps") == [1]
    assert db.sql("SELECT *, _own() FROM word_ladders()").rows == [(5, 6)]


def test_a_file_without_comments_still_gets_new_definitions(db, edit):
    """EXPORT DATABASE and IMPORT DATABASE leave a file so."""
    db.sql("CREATE VIEW mine AS SELECT 1", write=True)
    with duckdb.connect(db.path) as client:
        for one in definitions.definitions():
            client.execute(f"COMMENT ON {one.kind} {one.name} IS NULL")
        client.execute("COMMENT ON VIEW _installed IS NULL")
    edit("macros/english_bag.sql", NEW_BAG)
    assert db.sql("FROM mine").rows == [(1,)]
    assert plain(db.path, "SELECT points FROM english_bag()") == [(7,)]


def test_a_file_that_another_reader_holds_is_read_with_the_new_definitions(db, edit, held):
    edit("macros/english_bag.sql", NEW_BAG)
    before = db.path.read_bytes()
    with held():
        assert db.lookup("aa").column("points") == [14]
        assert db.sql("SELECT board_score('ca/ts', 'enable')").rows == [(9,)]
    with duckdb.connect(db.path, read_only=True):
        assert db.sql("SELECT points FROM english_bag()").rows == [(7,)]
    assert db.path.read_bytes() == before
    db.info()
    assert plain(db.path, "SELECT points FROM english_bag()") == [(7,)]


def test_a_read_only_file_is_read_with_the_new_definitions(db, edit, monkeypatch):
    def refuse_writers(path, read_only):  # rights alone would not stop a test run as root
        if not read_only:
            raise duckdb.IOException(f'Cannot open file "{path}": Permission denied')
        return usual(path, read_only)

    usual = connection._session
    monkeypatch.setattr(connection, "_session", refuse_writers)
    edit("macros/english_bag.sql", NEW_BAG)
    assert db.lookup("aa").column("points") == [14]
    assert len(plain(db.path, "FROM english_bag()")) == 27


@pytest.mark.parametrize("number", [None, 4])
def test_a_kill_midway_leaves_the_old_definitions_whole(db, released, number):
    path = released(number) if number else db.path
    query = "SELECT view_name, sql, comment FROM duckdb_views() WHERE NOT internal ORDER BY ALL"
    before = plain(path, query)
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, path]).returncode == 9
    assert plain(path, query) == before
    assert len(WordsDB(path).chains()) == 3
