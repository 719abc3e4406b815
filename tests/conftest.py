import ctypes
import io
import json
import lzma
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from wordsdb import WordsDB
from wordsdb.cli.app import run

ROOT = Path(__file__).parent.parent
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")

# A job started in the background ignores Ctrl-C, which some tests press.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--other-browsers", action="store_true", help="also run tests/browsers")


def pytest_ignore_collect(collection_path, config):
    if collection_path == ROOT / "tests" / "browsers" and not config.getoption("other_browsers"):
        return True


def mention_of(pid):
    """How a message names the holder of a lock. Wine lacks the Restart Manager, which knows it."""
    return "another process" if UNDER_WINE else f"(PID {pid})"


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    def fails(self, *causes, code=1):
        """Asserts a failure that ends in one line, which names each cause."""
        assert self.code == code, self
        assert self.err.count("Error:") == 1 and "Traceback" not in self.err, self.err
        for cause in causes:
            assert cause in self.err.splitlines()[-1]


@pytest.fixture(scope="session")
def fresh_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("fresh") / "fresh.duckdb"
    WordsDB(path).info()
    return path


@pytest.fixture
def db(fresh_database, tmp_path, monkeypatch):
    """A new database, which commands use too, in an empty working folder."""
    path = shutil.copy(fresh_database, tmp_path / "test.duckdb")
    monkeypatch.setenv("WORDSDB_DB", str(path))
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    return WordsDB(path)


@pytest.fixture
def released(tmp_path):
    """Unpacks the database of a released format, and gives its path."""

    def released(number):
        packed = Path(__file__).parent / "release" / f"format-{number}.duckdb.xz"
        (path := tmp_path / "released.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
        return path

    return released


@pytest.fixture
def add(db, tmp_path):
    """Imports words, given in a list or split by spaces, as a dictionary."""

    def add(name, words, /, **options):
        path = tmp_path / f"{name}.txt"
        lines = words.split() if isinstance(words, str) else words
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return db.import_words(path, **options)

    return add


@pytest.fixture
def cli(db, capsys, monkeypatch):
    """Runs a command line in this process."""

    def cli(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        code = run([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return cli


@pytest.fixture
def command(db):
    """The start of a command line for a process of its own."""
    return [sys.executable, "-m", "wordsdb"]


@pytest.fixture
def held(db):
    """Within this, another process has the database open, as a DuckDB client would."""

    @contextmanager
    def held(read_only=True):
        code = f"import duckdb, os; c = duckdb.connect({str(db.path)!r}, {read_only})"
        code += "; print(os.getpid()); input()"  # on Windows, Popen may know only a launcher's
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-uc", code], **pipes) as holder:
            holder.mention = mention_of(int(holder.stdout.readline()))
            try:
                yield holder
            finally:
                holder.kill()

    return held
