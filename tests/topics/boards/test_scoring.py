"""What `score_board` keeps between calls, and the forms in which `score_boards` takes boards."""

import os
import subprocess
import time

import pandas
import pytest

from wordsdb import WordsDB, WordsDBError
from wordsdb.store.database import Store


@pytest.fixture
def openings(monkeypatch):
    opened, read = [], Store.read
    monkeypatch.setattr(Store, "read", lambda *arguments: opened.append(1) or read(*arguments))
    return opened


def age(db):
    os.utime(db.path, (time.time() - 9, time.time() - 9))


def test_a_warm_call_does_not_open_the_file(db, openings):
    db.simulate(50, seed=1)
    age(db)
    db.score_board("pets/rain/lode/chum", store=False)
    openings.clear()
    scored = db.score_board("slps/eiae/rntr/segs", store=False)
    assert (scored.score, scored.richer_than, openings) == (3601, 1, [])


def test_a_dictionary_that_another_process_replaced_is_seen(db, add, command, tmp_path):
    add("mine", "cat")
    age(db)
    assert db.score_board("cats", dictionary="mine", store=False).word_count == 1
    (tmp_path / "mine.txt").write_text("cat\nact\n")
    subprocess.run([*command, "import", "mine.txt", "--replace"], check=True, capture_output=True)
    time.sleep(0.06)
    assert db.score_board("cats", dictionary="mine", store=False).word_count == 2
    WordsDB(db.path).remove("mine")
    with pytest.raises(WordsDBError, match="unknown dictionary"):
        db.solver("mine")


def test_a_file_written_within_this_tick_of_the_clock_is_read_anew(db, openings):
    os.utime(db.path, (int(time.time()) + 9,) * 2)
    db.solver()
    db.solver()
    assert len(openings) == 2


def test_an_edited_game_file_is_seen(db, tmp_path):
    age(db)
    for points in (1, 5):
        (tmp_path / "mine.toml").write_text(f"[points]\n3 = {points}\n")
        assert db.score_board("cat/", game="mine.toml", store=False).score == points


def test_a_solver_that_was_dropped_is_loaded_again(db, add):
    for number in range(6):
        add(f"d{number}", ["cat", "x" * (number + 1)])
    age(db)
    names = [f"d{number}" for number in range(6)]
    assert [db.solver(name).score("cats").score for name in names * 2] == [1] * 12
    assert len(db.score_boards(["cats"], dictionary=names, store=False)) == 6


def test_boards_come_from_tables_and_grids(db):
    frame = pandas.DataFrame({"id": [1, 2], "board": ["qi/ta", "cats"]})
    grids = [[["Qu", "i"], ["t", "a"]], ["ca", "ts"]]
    for boards in (frame, frame["board"], frame[["board"]].add_prefix("my_"), grids):
        assert db.score_boards(boards, store=False).column("board") == ["qi/ta", "ca/ts"]
    assert db.score_board(grids[0], store=False).board == "qi/ta"


@pytest.mark.parametrize(
    ("boards", "cause", "stored"),
    [
        (None, "not a list of boards", 0),
        (["cats", None, "dogs"], "item 2: the board is missing", 1),
        ([["c", "a"], ["t", "s"]], "item 1: .* not in rows", 0),
        (pandas.DataFrame({"a": ["cats"], "b": ["dogs"]}), "columns a, b", 0),
    ],
)
def test_what_is_no_board_is_named(db, boards, cause, stored):
    with pytest.raises(WordsDBError, match=cause):
        db.score_boards(boards)
    assert len(db.sql("FROM board_scores")) == stored


def test_a_stored_game_keeps_its_rule_for_shared_words(db, tmp_path):
    (tmp_path / "kind.toml").write_text("shared_words_cancel = false\n[points]\n3 = 1\n")
    db.score_board("cats", game="kind.toml")
    assert not db._scorers.one("enable", "kind").game.shared_words_cancel
    assert db.score_board("dogs", game="kind").game == "kind"


def test_games_that_score_alike_keep_their_own_solvers(db, add, tmp_path):
    add("mine", "cat")
    for name in ("one", "other"):
        (tmp_path / f"{name}.toml").write_text("[points]\n3 = 1\n")
        assert repr(db.solver("mine", f"{name}.toml")).endswith(f" {name}>")
