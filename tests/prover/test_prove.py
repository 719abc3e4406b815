"""The prove command: its results, its records, and what it survives."""

import os
import signal
import subprocess
import sys
from itertools import product

import duckdb
import pytest
import reference

from wordsdb import WordsDB, WordsDBError
from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.symmetry import canonical
from wordsdb.game.tiles import parse_tile
from wordsdb.optimizer import optimization
from wordsdb.optimizer.leaderboard import RankedBoard
from wordsdb.prover import tasks
from wordsdb.topics.records import proof_ledger
from wordsdb.wordlists.builtin import builtin_words

QUESTION = {"size": "2x3", "at_least": 95}
WORDS = "queue quest sets tees tests stet suet sues tutu tutus qat use set"


def as_dicts(table):
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


def only_proof(db):
    [proof] = as_dicts(db.sql("FROM proofs"))
    return proof


def after_classes(count, action):
    """A progress callback that acts once, when so many classes are finished."""
    return lambda step: step.note.startswith(f"{count} of") and action()


def interrupt():
    raise KeyboardInterrupt


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    rows = WordsDB(tmp_path_factory.mktemp("proof") / "db").prove(**QUESTION).rows
    assert len(rows) > 5
    return rows


@pytest.fixture(scope="module")
def enumerated():
    """The score of every 2x2 board for WORDS, by the plain solver."""
    game, tiles = load_game("boggle"), [parse_tile(letter, True) for letter in "aeqstu"]
    boards = {canonical(Board(Size(2, 2), cells), game) for cells in product(tiles, repeat=4)}
    return {b.text(True): sum(reference.solve(WORDS.split(), b, game).values()) for b in boards}


def test_lists_every_board_best_first(cli, add, enumerated):
    add("few", WORDS)
    for least in (1, 2):
        arguments = ("--dict", "few", "--size", "2x2", "--at-least", least, "--format", "json")
        rows = cli("prove", *arguments).rows
        expected = sorted((-score, board) for board, score in enumerated.items() if score >= least)
        assert [(-row["score"], row["board"]) for row in rows] == expected != []
        assert {row["status"] for row in rows} == {"proven"}
        fields = ["board", "score", "word_count", "status", "dictionary", "game", "size"]
        assert list(rows[0]) == fields


def test_proves_the_best_and_top_says_so(db, undisturbed):
    db.score_board("abc/def")
    assert db.top(size="2x3").column("status") == ["best found"]
    [(board, score, _, status, *question)] = db.prove(size="2x3").rows
    assert question == ["enable", "boggle", "2x3"]
    assert (score, status) == (undisturbed[0][1], "proven")
    assert db.top(size="2x3").column("status") == ["proven", "best found"]
    assert db.sql("FROM proven_optima").rows == [("enable", "boggle", "2x3", score)]
    stored = db.sql(f"SELECT sum(points) FROM found_words WHERE board = '{board}'")
    assert stored.rows == [(score,)]
    proof = only_proof(db)
    assert proof["boards_covered"] == proof["boards_possible"] == 26**6


def test_finds_the_board_that_beats_a_poor_start(db, undisturbed, monkeypatch):
    poor = RankedBoard(parse_board("zzz/zzz", True), 0, 0)
    monkeypatch.setattr(optimization, "good_board", lambda *arguments, **options: poor)
    assert db.prove(size="2x3").column("score") == [undisturbed[0][1]]
    assert db.sql("SELECT score FROM proven_optima").rows == [(undisturbed[0][1],)]


def test_a_threshold_above_the_best_settles_no_optimum(cli, db):
    db.score_board("ae/st")
    outcome = cli("prove", "--size", "2x2", "--at-least", 10**12, "--format", "json")
    assert outcome.rows == [] and "none of the 456,976 boards" in outcome.err
    assert only_proof(db)["status"] == "proven"
    assert db.sql("FROM proven_optima").rows == []
    assert db.top().column("status") == ["best found"]


def test_a_missing_class_unproves_it_and_only_that_is_redone(db, undisturbed):
    db.prove(**QUESTION)
    db.sql("DELETE FROM _proof_classes WHERE class = 0", write=True)
    proof = only_proof(db)
    assert proof["status"] == "unfinished" and proof["boards_covered"] == 26**6 - 6**6
    assert db.sql("FROM proven_optima").rows == []
    steps = []
    assert WordsDB(db.path, progress=steps.append).prove(**QUESTION).rows == undisturbed
    assert [step.note for step in steps if step.done] == ["23 of 24 classes", "24 of 24 classes"]


def test_a_proof_belongs_to_its_words_and_rules(db, add):
    add("few", WORDS)
    db.prove(dictionary="few", size="2x2")
    add("few", WORDS + " stue tesu", replace=True)
    assert db.sql("SELECT dictionary, game FROM proven_optima").rows == [("few@1", "boggle")]
    hunted = db.prove(dictionary="few", size="2x2", game="word-hunt")
    assert hunted.column("score") == [2 * 100 + 3 * 400]  # set, use; stue, suet, tesu


def test_ctrl_c_keeps_the_finished_classes(db, undisturbed):
    with pytest.raises(KeyboardInterrupt):
        WordsDB(db.path, progress=after_classes(7, interrupt)).prove(**QUESTION)
    assert only_proof(db)["classes_done"] == 7
    assert db.prove(**QUESTION).rows == undisturbed


def test_an_unfinished_proof_of_the_first_release_keeps_its_classes(released):
    path = released(4)
    with duckdb.connect(path) as connection:
        best = connection.sql("FROM proven_optima").fetchall()
        connection.execute("DELETE FROM _proof_classes WHERE class > 1")
        kept = connection.sql("FROM _proof_classes ORDER BY class").fetchall()
    released = WordsDB(path)
    assert only_proof(released)["status"] == "unfinished"
    released.prove(dictionary="club", size="2x2")
    rows = released.sql("FROM _proof_classes ORDER BY class LIMIT 2").rows
    assert rows == [(*row, None) for row in kept]
    assert released.sql("FROM proven_optima").rows == best != []


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_resumes_after_kill_9(db, undisturbed):
    script = f"""
import os, wordsdb.topics.records.proof_ledger
wordsdb.topics.records.proof_ledger._SAVE_SECONDS = 0
kill = lambda step: step.note.startswith("9 of") and os.kill(os.getpid(), 9)
wordsdb.WordsDB(progress=kill).prove(**{QUESTION})
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    proof = only_proof(db)
    assert (proof["status"], proof["classes_done"]) == ("unfinished", 9)
    assert db.prove(**QUESTION).rows == undisturbed


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_survives_a_lost_dask_worker(db, undisturbed):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 2}
    with distributed.LocalCluster(n_workers=2, **options) as cluster:
        victim, killed = cluster.workers[0].pid, []
        kill = after_classes(3, lambda: killed.append(os.kill(victim, signal.SIGKILL)))
        found = WordsDB(db.path, progress=kill).prove(
            **QUESTION, scheduler=cluster.scheduler_address
        )
    assert killed and found.rows == undisturbed


def test_a_locked_database_delays_the_record_and_loses_nothing(db, undisturbed, monkeypatch):
    monkeypatch.setattr(proof_ledger, "_SAVE_SECONDS", 0)
    held, notices = [], []

    def progress(step):
        notices.append(step.label)
        if step.note.startswith("2 of"):
            held.append(duckdb.connect(db.path, read_only=True))
        if step.note.startswith("20 of"):
            held[0].close()

    assert WordsDB(db.path, progress=progress).prove(**QUESTION).rows == undisturbed
    assert any("not recorded yet" in notice for notice in notices)


def test_the_least_memory_gives_the_same_boards(db, add):
    words = [word for word in builtin_words() if set(word) <= set("aeilnprst")]
    add("roomy", words)
    add("tight", [*words, "a"])
    roomy = db.prove(dictionary="roomy", size="3x3", at_least=470)
    tight = db.prove(dictionary="tight", size="3x3", at_least=470, memory=16)
    assert list(tight) == [row | {"dictionary": "tight"} for row in roomy]
    assert len(roomy) > 5


def test_an_estimate_has_intervals_and_stores_nothing(cli, db):
    [row] = cli("prove", "--size", "2x3", "--estimate", "--seconds", 1, "--format", "json").rows
    assert row["classes"] == 24 and row["samples"] >= 4
    assert 0 < row["cpu_seconds_low"] <= row["cpu_seconds"] <= row["cpu_seconds_high"]
    assert 0 < row["memory_mb_low"] <= row["memory_mb"] <= row["memory_mb_high"] <= 512
    assert db.sql("FROM proofs").rows == []


def test_refuses_a_list_too_long_to_hold(db, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_LISTED", 100)
    with pytest.raises(WordsDBError, match="higher `at_least`"):
        db.prove(size="2x2", at_least=1)


def test_refuses_a_dictionary_with_nothing_to_find(cli, add):
    add("long", "elephant giraffe")
    cli("prove", "--dict", "long", "--size", "2x2").fails("no word", "2x2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 5x5", "at most 16 cells"),
        ("--game big-boggle", "at most 16 cells"),
        ("--game wordament --size 2x2", "bound"),
        ("--size 2x2 --at-least 0", "--at-least"),
        ("--size 2x2 --memory 1", "--memory"),
        ("--size 2x2 --seconds 5", "--estimate"),
        ("--size 2x2 --estimate --seconds nan", "--seconds"),
        ("--size 2x2 --objective letters", "--objective"),
        ("--size 2x2 --threads 0", "--threads"),
    ],
)
def test_refuses_senseless_arguments(cli, arguments, cause):
    cli("prove", *arguments.split()).fails(cause, code=2)
