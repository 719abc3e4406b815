"""Threads, processes and notebooks that use one file."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import duckdb
import pytest
import sqlalchemy

from wordsdb import WordsDBError
from wordsdb.store.read_cache import ReadCache


def is_locked(path):
    """Whether another process would be kept from writing."""
    code = f"file = open({str(path)!r}, 'r+')"
    if sys.platform != "win32":  # there, opening it is enough
        code += "; import fcntl; fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)"
    return subprocess.run([sys.executable, "-Sc", code], capture_output=True).returncode != 0


def test_a_reader_in_another_thread_does_not_unlock_a_write(db):
    db.sql("CREATE TABLE mine (n INT)", write=True)
    with ThreadPoolExecutor() as pool:
        with db._store.write() as session:
            session.connection.execute("INSERT INTO mine VALUES (1)")
            reading = pool.submit(db.sql, "FROM mine")
            time.sleep(0.2)
            assert is_locked(db.path)
        assert reading.result().rows == [(1,)]


MISTAKES = {
    "word list": lambda db, path: db.import_words(path, name="x"),
    "part": lambda db, path: db.derive("x", [path]),
    "boards": lambda db, path: db.score_boards(path, store=False),
    "played": lambda db, path: db.audit("ca/ts", path, store=False),
    "game": lambda db, path: db.games(path),
    "dice": lambda db, path: db.roll(dice=path),
    "export": lambda db, path: db.export(path, query="SELECT 1", format="csv"),
    "report": lambda db, path: db.report(path),
    "blob": lambda db, path: db.sql("FROM read_blob(?)", [str(path)]),
    "glob": lambda db, path: db.sql(f"FROM read_text(['none', '{path.parent}/*'])"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_database_given_as_another_file_stays_locked(db, tmp_path, mistake):
    (other_name := tmp_path / "words.toml").hardlink_to(db.path)
    with db._store.write():
        with pytest.raises(WordsDBError, match="database itself"):
            MISTAKES[mistake](db, other_name)
        assert is_locked(db.path)


@pytest.mark.parametrize("config", [{}, {"threads": 1}])
def test_reading_beside_a_notebooks_reader(db, config):
    with duckdb.connect(db.path, read_only=True, config=config) as notebook:
        assert db.sql("SELECT count(*) FROM dictionaries").rows == [(1,)]
        db.export("out.csv", query="SELECT 1")
        assert db.score_board("ca/ts", store=False).score == 9
        with pytest.raises(WordsDBError, match="another connection in this program") as refusal:
            db.score_board("ca/ts")
        assert refusal.value.result.score == 9
        with pytest.raises(WordsDBError, match="read-only"):
            db.optimize(seconds=600)
        assert is_locked(db.path) and notebook.sql("FROM board_scores").fetchall() == []


def test_reading_and_writing_beside_an_idle_engine(db):
    engine = sqlalchemy.create_engine(f"duckdb:///{db.path}")
    setting = sqlalchemy.text("SELECT current_setting('checkpoint_threshold')")
    with engine.connect() as connection:
        usual = connection.scalar(setting)
    db.sql("CREATE TABLE mine AS SELECT 1 AS n", write=True)
    assert db.sql("CREATE TEMP TABLE t AS FROM mine; FROM t").rows == [(1,)]
    assert db.derive("copy", ["enable"]).word_count == 172_823
    for query in ("DELETE FROM mine", "COMMIT; DELETE FROM mine", "ROLLBACK; DELETE FROM mine"):
        with pytest.raises(WordsDBError, match="write=True"):
            db.sql(query)
    with pytest.raises(WordsDBError, match="no"):
        db.sql("DELETE FROM mine; SELECT error('no')", write=True)
    db.sql("SET checkpoint_threshold = '1MB'")
    with pytest.raises(sqlalchemy.exc.DBAPIError, match="read-only"), db.engine().begin() as reader:
        reader.exec_driver_sql("DELETE FROM mine")
    with engine.connect() as connection:
        assert connection.scalar(sqlalchemy.text("FROM mine")) == 1
        assert connection.scalar(setting) == usual
    engine.dispose()


def test_a_notebook_that_attached_the_file_keeps_its_lock(db):
    with duckdb.connect() as notebook:
        notebook.execute(f"ATTACH '{db.path}'")
        with pytest.raises(WordsDBError, match="ATTACH"):
            db.info()
        assert is_locked(db.path)


def test_what_was_read_is_remembered_until_a_writer_changes_something(db):
    os.utime(db.path, (0, 0))
    cache = ReadCache(db._store)
    cache.read("key", lambda session: "value")
    with db.engine(write=True).connect():
        assert cache.get("key") == "value"
    db.derive("mine", words=["cat"])
    assert cache.get("key") is None


def test_a_query_can_be_piped_into_a_command_that_writes(command, db):
    query = "SELECT 'ca/t' || chr(97 + (i % 26)::INT) AS board FROM range(100_000) t(i)"
    piped = [*command, "sql", query, "--format", "csv"]
    with subprocess.Popen(piped, stdout=subprocess.PIPE) as source:
        assert len(db.score_boards(source.stdout)) == 100_000
    assert db.info()[0]["scores"] == 26


WORKER = """
import os, sys, threading, wordsdb
def work(name):
    db = wordsdb.WordsDB()
    for n in range(10**6):
        db.sql("INSERT INTO mine SELECT $key, unnest(range(3))", {"key": f"{name}-{n}"}, write=True)
        os.write(1, f"{name}-{n}\\n".encode())
        db.dictionaries()
        try:
            db.import_words(db.path, name="mistake")
        except wordsdb.WordsDBError:
            pass
for thread in range(3):
    threading.Thread(target=work, args=[f"{sys.argv[1]}-{thread}"]).start()
threading.Event().wait()
"""


def test_every_acknowledged_write_outlives_threads_processes_and_kills(db, tmp_path):
    db.sql("CREATE TABLE mine (key TEXT, part INT)", write=True)
    random, log = Random(11), tmp_path / "acknowledged.txt"
    rounds = int(os.environ.get("STRESS_KILLS", 6))
    with log.open("ab") as out, (tmp_path / "errors.txt").open("ab") as errors:

        def start(name):
            return subprocess.Popen([sys.executable, "-c", WORKER, name], stdout=out, stderr=errors)

        workers = [start(name) for name in "abc"]
        try:
            for kill in range(rounds):
                goal, deadline = log.stat().st_size + random.randrange(20, 120), time.time() + 300
                while log.stat().st_size < goal:
                    assert time.time() < deadline
                    time.sleep(0.01)
                time.sleep(random.uniform(0, 0.1))
                victim = workers.pop(random.randrange(3))
                victim.kill()
                victim.wait()
                workers.append(start(str(kill)))
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    stored = dict(db.sql("SELECT key, count(*) FROM mine GROUP BY key").rows)
    assert set(log.read_text().split()) <= set(stored) and set(stored.values()) == {3}
    assert "Error" not in (tmp_path / "errors.txt").read_text().replace("LockedError", "")
