"""Work that is done is stored, however late, or else printed."""

import json
import signal

import pytest

from wordsdb import WordsDB
from wordsdb.cli import options
from wordsdb.store.session import Session

SMALL = ("--dict", "small", "--format", "json")
JOBS = {
    "one board": ("score-board", "te/as", "--dict", "enable", *SMALL),
    "words": ("score-board", "te/as", "--words", *SMALL),
    "batch": ("score-board", "--boards", "boards.txt", *SMALL),
    "simulate": ("simulate", "--boards", 300, "--seed", 1, *SMALL),
    "by word": ("simulate", "--boards", 300, "--seed", 1, "--by", "word", *SMALL),
    "optimize": ("optimize", "--size", "2x2", "--boards", 300, "--seed", 1, *SMALL),
    "prove": ("prove", "--size", "2x2", "--at-least", 3, *SMALL),
    "prove the best": ("prove", "--size", "2x2", *SMALL),
    "audit": ("audit", "te/as", "--played", "ann.txt", *SMALL),
}


@pytest.fixture(autouse=True)
def small(add, tmp_path, monkeypatch):
    add("small", "eat tea ate sea set seat teas east eta")
    (tmp_path / "boards.txt").write_text("te/as\nse/at\nxx/xx\n" * 20)
    (tmp_path / "ann.txt").write_text("tea\n")
    monkeypatch.setattr("wordsdb.game.board_stream.RUN_BYTES", 200)
    monkeypatch.setattr("wordsdb.store.locks.MOMENT", 0.01)


def on_notice(monkeypatch, text, act):
    monkeypatch.setattr(options, "bars", lambda step: text in step.label and act())


def without_numbers(output):
    return [row | dict.fromkeys(["simulation", "search", "round"]) for row in json.loads(output)]


@pytest.mark.parametrize("job", JOBS)
def test_a_result_that_cannot_be_stored_is_printed_whole(cli, db, held, monkeypatch, job):
    monkeypatch.setenv("WORDSDB_WAIT", "0")
    before = db.path.read_bytes()
    with held() as holder:
        unstored = cli(*JOBS[job])
    unstored.fails("locked by another process", holder.mention)
    assert db.path.read_bytes() == before
    assert without_numbers(unstored.out) == without_numbers(cli(*JOBS[job]).out) != []


@pytest.mark.parametrize("job", ["one board", "batch", "simulate", "optimize", "prove"])
def test_ctrl_c_during_the_wait_prints_the_result(cli, held, monkeypatch, job):
    on_notice(monkeypatch, "Waiting up to 600 s", lambda: signal.raise_signal(signal.SIGINT))
    with held():
        stopped = cli(*JOBS[job])
    assert stopped.code == 130 and stopped.err.endswith("Interrupted. Nothing was stored.\n")
    assert without_numbers(stopped.out) == without_numbers(cli(*JOBS[job]).out)


@pytest.mark.parametrize("read_only", [True, False])
def test_the_result_is_stored_once_the_file_is_free(db, held, read_only):
    notices = []

    def progress(step):
        notices.append(step.label)
        if "Waiting" in step.label:
            holder.kill()

    with held(read_only) as holder:
        WordsDB(db.path, progress=progress).simulate(300, dictionary="small")
    assert holder.mention in notices[0]
    assert db.sql("SELECT boards FROM simulations").rows == [(300,)]


def test_a_senseless_wait_is_refused(cli, monkeypatch):
    monkeypatch.setenv("WORDSDB_WAIT", "soon")
    cli("dicts").fails("WORDSDB_WAIT", code=2)


class InterruptedAt:
    """A connection on which Ctrl-C is pressed just before one method is called."""

    def __init__(self, connection, method):
        self._connection, self._method = connection, method

    def __getattr__(self, name):
        if name == self._method:
            signal.raise_signal(signal.SIGINT)
        return getattr(self._connection, name)


def interrupt_at(monkeypatch, method):
    def session(connection, *arguments, **named):
        return Session(InterruptedAt(connection, method), *arguments, **named)

    monkeypatch.setattr("wordsdb.store.connection.Session", session)


@pytest.mark.parametrize(("method", "is_stored"), [("begin", False), ("commit", True)])
def test_ctrl_c_says_whether_the_change_was_stored(cli, db, monkeypatch, method, is_stored):
    with monkeypatch.context() as patch:
        interrupt_at(patch, method)
        stopped = cli("import", "-", "--name", "new", stdin="cat")
    assert stopped.code == 130 and ("new" in db.dictionaries()["name"]) == is_stored
    assert stopped.err.endswith("are stored.\n" if is_stored else "Nothing was stored.\n")


def test_a_simulation_stored_despite_ctrl_c_keeps_its_number(cli, monkeypatch):
    interrupt_at(monkeypatch, "commit")
    stopped = cli(*JOBS["simulate"])
    assert (stopped.code, json.loads(stopped.out)[0]["simulation"]) == (130, 1)
