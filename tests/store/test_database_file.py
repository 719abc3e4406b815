import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from threading import Barrier

import duckdb
import pytest
import sqlalchemy

from wordsdb import UsageError, WordsDB

KILLED = 1 if sys.platform == "win32" else -9


def test_the_first_command_makes_the_database(cli, tmp_path):
    path = tmp_path / "new folder %s#" / "words.csv"
    [row] = cli("dicts", "--db", path, "--format", "json").rows
    assert (row["name"], row["word_count"]) == ("enable", 172_823)
    assert row["checksum"] == "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"
    assert cli("info", "--db", path, "--format", "json").rows[0]["path"] == str(path)
    assert [file.name for file in path.parent.iterdir()] == ["words.csv"]


def test_an_empty_file_becomes_a_database(cli, tmp_path):
    (path := tmp_path / "made-by-mktemp").touch()
    assert len(cli("dicts", "--db", path, "--format", "json").rows) == 1


def test_processes_that_start_together_share_one_database(command, tmp_path):
    def import_one(name):
        arguments = [*command, "import", "-", "--name", name, "--db", "new.duckdb"]
        return subprocess.run(arguments, input=name, capture_output=True, text=True).stderr

    with ThreadPoolExecutor() as pool:
        messages = list(pool.map(import_one, ["one", "two"]))
    names = WordsDB(tmp_path / "new.duckdb").dictionaries().column("name")
    assert names == ["enable", "one", "two"], messages


def test_threads_that_write_together_keep_their_words_apart(add, db):
    add("mine", "cat cats dog dogs eel eels rat rats")
    together, boards = Barrier(4), ["ca/ts", "do/gs", "ee/ls", "ra/ts"]

    def score(board):
        own = WordsDB(db.path)
        for game in ("boggle", "word-hunt", "wordament"):
            together.wait(60)
            own.score_board(board, dictionary="mine", game=game)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(score, boards))
    found = db.sql("SELECT board, word, count(*) FROM found_words GROUP BY ALL ORDER BY ALL").rows
    assert found == [(b, b.replace("/", "")[:end], 3) for b in boards for end in (3, 4)]


def csv_file(path):
    path.write_text("word,count\ncat,1\n")


def other_duckdb_file(path):
    with duckdb.connect(path) as other:
        other.execute("CREATE TABLE words AS SELECT 1")


def sqlite_file(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE words (word)")


def newer_file(path):
    shutil.copy(path.with_name("test.duckdb"), path)
    with duckdb.connect(path) as newer:
        newer.execute("UPDATE _wordsdb_version SET version_num = '9999'")


def cut_file(path):
    path.write_bytes(path.with_name("test.duckdb").read_bytes()[:5000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (csv_file, "not a wordsdb database"),
        (other_duckdb_file, "not a wordsdb database"),
        (sqlite_file, "not a wordsdb database"),
        (newer_file, "newer release"),
        (cut_file, "cannot open"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_untouched(cli, tmp_path, make, cause):
    make(path := tmp_path / "other.db")
    before = path.read_bytes()
    cli("dicts", "--db", path).fails(cause, "other.db")
    cli("import", "-", "--name", "x", "--db", path, stdin="cat").fails(cause)
    cli("sql", "CREATE TABLE t (a INT)", "--write", "--db", path).fails(cause)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["list.csv", "list.json", "list.parquet"])
def test_a_file_that_duckdb_would_open_in_memory_is_refused(cli, name):
    cli("export", "--query", "SELECT 'cat' AS word", "-o", name)
    cli("sql", "--write", "CREATE TABLE t (a INT)", "--db", name).fails("not a wordsdb database")


def test_memory_is_no_place_for_the_database(cli, tmp_path):
    with pytest.raises(UsageError, match="name a file"):
        WordsDB(":memory:").info()
    cli("dicts", "--db", ":memory:").fails(":memory:", code=2)
    assert not (tmp_path / ":memory:").exists()


def test_a_folder_is_no_database(cli, tmp_path):
    cli("dicts", "--db", tmp_path).fails("is not a file")
    cli("dicts", "--db", tmp_path / "why?" / "words.duckdb").fails("has a ?")


@pytest.mark.parametrize("read_only", [True, False])
def test_readers_share_the_file_and_a_lock_is_reported(cli, held, monkeypatch, read_only):
    monkeypatch.setenv("WORDSDB_WAIT", "0.1")
    with held(read_only) as holder:
        reading, writing = cli("chains", "eat"), cli("score-board", "ca/ts")
    assert reading.code == (0 if read_only else 1)
    writing.fails("locked by another process", holder.mention)


def test_a_failed_write_stores_nothing(cli, db):
    cli("sql", "--write", "CREATE TABLE mine (a INT); SELECT error('no')").fails("no")
    assert "mine" not in db.sql("SHOW TABLES").column("name")


def kill_while_writing(arguments, db, delay):
    """Kills the process a moment after it takes the write lock."""
    was_writing = False
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                duckdb.connect(db.path, read_only=True).close()
            except duckdb.IOException:
                was_writing = True
                time.sleep(delay)
                process.kill()
            time.sleep(0.005)
    assert process.returncode == KILLED and was_writing


def test_a_kill_leaves_nothing_half_written(command, db, add, tmp_path):
    add("earlier", "cat cats")
    db.score_board("ca/ts", dictionary="earlier")
    random = Random(1)
    lines = "\n".join("".join(random.choices("aeinrstl", k=16)) for _ in range(40_000))
    (tmp_path / "boards.txt").write_text(lines)
    (tmp_path / "big.txt").write_text(_many_words(lines))
    kill_while_writing([*command, "import", "big.txt"], db, 0.1)
    kill_while_writing([*command, "score-board", "--boards", "boards.txt"], db, 0.5)
    whole = db.sql(
        """SELECT (SELECT sum(word_count) FROM dictionaries) = (SELECT count(*) FROM _words
               WHERE edition_id NOT IN (SELECT builtin_edition FROM _builtins)),
           (SELECT [sum(word_count), sum(score)] FROM board_scores)
           = (SELECT [count(*), sum(points)] FROM _finds)"""
    )
    assert whole.rows == [(True, True)]
    assert db.sql("SELECT score FROM board_scores WHERE dictionary = 'earlier'").rows == [(2,)]


def test_a_commit_cut_short_stores_all_or_nothing(db):
    db.sql("CREATE TABLE few (n INT); CREATE TABLE many (n INT)", write=True)
    db.sql(
        """PRAGMA disable_checkpoint_on_shutdown;
           INSERT INTO few FROM range(10); INSERT INTO many FROM range(500_000)""",
        write=True,
    )
    if (log := db.path.with_name(f"{db.path.name}.wal")).exists():
        log.write_bytes(log.read_bytes()[:-1])  # as a kill just before the commit's end leaves it
    counts = db.sql("SELECT (SELECT count(*) FROM few), (SELECT count(*) FROM many)").rows
    assert counts in ([(0, 0)], [(10, 500_000)])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ulimit to fill a disk with")
def test_a_full_disk_is_reported_and_loses_nothing(command, db, tmp_path):
    random = Random(1)
    words = ("".join(random.choices("abcdefghijklmnop", k=12)) for _ in range(200_000))
    (tmp_path / "big.txt").write_text("\n".join(words))
    blocks = db.path.stat().st_size // 512 + 1
    limited = ["sh", "-c", f'ulimit -f {blocks}; exec "$@"', "sh", *command]
    failed = subprocess.run([*limited, "import", "big.txt"], capture_output=True, text=True)
    [line] = failed.stderr.splitlines()
    assert (failed.returncode, "check the disk" in line) == (1, True), line
    assert db.dictionaries().column("name") == ["enable"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ulimit to fill a disk with")
@pytest.mark.parametrize("blocks", [4, 100, 2000])
def test_a_full_disk_on_the_first_run_is_one_line(command, tmp_path, blocks):
    limited = ["sh", "-c", f'ulimit -f {blocks}; exec "$@"', "sh", *command]
    failed = subprocess.run([*limited, "dicts", "--db", "new/a.db"], capture_output=True, text=True)
    _, line = failed.stderr.splitlines()
    assert failed.returncode == 1 and "cannot create" in line and "check the disk" in line, line
    assert list((tmp_path / "new").iterdir()) == []


def _many_words(lines):
    return "\n".join(lines.replace("\n", ending + "\n") for ending in "bcdfghjkmpvwxyz")


def test_plain_clients_get_chains_and_diffs(db, add):
    add("small", "at eat heat zzz")
    with duckdb.connect(db.path, read_only=True) as plain:
        longest = plain.sql("SELECT word FROM longest_chains('enable')").fetchall()
        with pytest.raises(duckdb.Error, match="unknown dictionary 'nope'"):
            plain.sql("FROM dictionary_diff('enable', 'nope')").fetchall()
    assert longest == [("relapsers",), ("scrapings",), ("sheathers",)]
    engine = sqlalchemy.create_engine(f"duckdb:///{db.path}", poolclass=sqlalchemy.NullPool)
    with engine.connect() as other:
        query = "SELECT word FROM dictionary_diff('enable', 'small') WHERE only_in = 'small'"
        assert other.execute(sqlalchemy.text(query)).all() == [("zzz",)]
