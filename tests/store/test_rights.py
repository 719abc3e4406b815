"""A new database is for its owner alone, and what the user already had keeps its rights."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from wordsdb import WordsDB

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no POSIX rights")
KILLED_WHILE_WRITING = """
import os, wordsdb
with wordsdb.WordsDB().engine(write=True).connect():
    os._exit(0)
"""


@pytest.fixture(autouse=True)
def generous_umask():
    usual = os.umask(0o002)
    yield
    os.umask(usual)


def rights(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has XDG_DATA_HOME")
def test_the_default_database_and_its_folder_are_private(tmp_path, monkeypatch):
    monkeypatch.delenv("WORDSDB_DB", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (db := WordsDB()).derive("mine", words=["cat"])
    assert (rights(db.path), rights(db.path.parent)) == (0o600, 0o700)
    assert list(db.path.parent.iterdir()) == [db.path]


@pytest.mark.parametrize("mode", [0o600, 0o660])
def test_an_empty_file_and_its_folder_keep_their_rights(tmp_path, mode):
    tmp_path.chmod(0o755)
    (path := tmp_path / "words.duckdb").touch(mode)
    WordsDB(path).info()
    assert (rights(path), rights(tmp_path)) == (mode, 0o755)


def test_an_upgrade_leaves_the_rights(released):
    path = released(4)
    WordsDB(path).derive("mine", words=["cat"])
    assert rights(path) == 0o664


def test_a_log_has_the_rights_of_its_database(db):
    db.path.chmod(0o600)
    db.sql(
        """SET checkpoint_threshold = '1GB'; PRAGMA disable_checkpoint_on_shutdown;
           CREATE TABLE mine AS SELECT 1 AS n""",
        write=True,
    )
    log = Path(f"{db.path}.wal")
    assert log.stat().st_size > 0 and rights(log) == 0o600
    assert db.sql("FROM mine").rows == [(1,)]


def test_a_query_spills_into_a_private_folder_that_goes_afterwards(db, tmp_path):
    with db.engine().connect() as connection:
        db.info()  # another session's end must not take the folder away
        connection.exec_driver_sql("SET memory_limit = '20MB'; SET threads = 1")
        connection.exec_driver_sql(
            "CREATE TEMP TABLE big AS SELECT hash(range) FROM range(5000000)"
        )
        [folder] = tmp_path.glob("*.tmp-*")
        assert any(folder.iterdir()) and rights(folder) == 0o700
    assert list(tmp_path.iterdir()) == [db.path]


def test_the_next_write_clears_what_a_killed_writer_left(db, tmp_path):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING], check=True)
    assert len(list(tmp_path.iterdir())) > 1
    assert len(db.dictionaries()) == 1
    db.derive("mine", words=["cat"])
    assert list(tmp_path.iterdir()) == [db.path]


def test_files_that_a_query_writes_have_the_usual_rights(db, tmp_path):
    db.sql("COPY dictionaries TO 'out.csv'")
    assert rights(tmp_path / "out.csv") == 0o664
