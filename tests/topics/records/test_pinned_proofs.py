"""Proofs with pinned cells and holes, against scoring every board."""

import io
import random
from itertools import product

import pytest
import reference

from wordsdb.game.game_files import load_game
from wordsdb.game.parsing import parse_board

GAME = load_game("boggle")


@pytest.fixture
def words(add):
    chance = random.Random(5)
    spell = lambda: "".join(chance.choices(["a", "t", "h", "th"], k=chance.randint(3, 5)))  # noqa: E731
    add("few", words := sorted({spell() for _ in range(40)}))
    return words


def every_board(words, pattern):
    """The words of each board that fits, with their points."""
    fillings = product("aht", repeat=pattern.count("?"))
    boards = (pattern.replace("?", "{}").format(*letters) for letters in fillings)
    return {text: reference.solve(words, parse_board(text, True), GAME) for text in boards}


def test_pinned_proofs_equal_scoring_every_board(db, words):
    few = {"dictionary": "few", "memory": 16}
    for pattern, objective in [
        ("[th]?./?a?/..?", "points"),
        ("h?.../.?[a|t]../..?../.....", "words"),
    ]:
        count = len if objective == "words" else lambda found: sum(found.values())
        values = {board: count(found) for board, found in every_board(words, pattern).items()}
        least = sorted(values.values())[-8]
        rows = db.prove(**few, fixed=pattern, objective=objective, at_least=least)
        column = "word_count" if objective == "words" else "score"
        assert {row["board"]: row[column] for row in rows} == {
            board: value for board, value in values.items() if value >= least
        }
        assert f"of {len(values)} boards that fit {pattern}" in rows.note


def test_a_pinned_proof_says_nothing_of_its_whole_size(cli, db, words):
    scores = {board: sum(found.values()) for board, found in every_board(words, "??/??").items()}
    fitting = max(score for board, score in scores.items() if board.startswith("aa"))
    assert 0 < fitting < db.score_board(max(scores, key=scores.get), dictionary="few").score
    question = (
        "prove",
        "--dict",
        "few",
        "--fixed",
        "a?/??",
        "--fixed",
        "b1=a",
        "--memory",
        16,
        "--format",
        "json",
    )
    [row] = cli(*question, "--export", "record").rows
    assert (row["score"], row["status"], row["fixed"]) == (fitting, "proven", "aa/??")
    assert set(db.top()["status"]) == {"best found"}
    assert db.sql("SELECT 1 FROM proofs UNION SELECT 1 FROM proven_optima").rows == []
    assert db.sql("SELECT status, boards_possible FROM pinned_proofs").rows == [("proven", 9)]
    assert db.stored("proofs")["fixed"] == ["aa/??"]
    db.report(page := io.BytesIO(), dictionary="few")
    section = page.getvalue().decode().split('<section id="proofs">')[1].split("</section>")[0]
    for shown in (f"9 boards that fit aa/?? has more than {fitting} point", row["board"], "CPU"):
        assert shown in section
    assert cli(*question, "--discard").rows == [{"proof": 1}]
    assert db.prove(check="record", memory=16)[-1]["result"] == "confirmed"
    assert db.sql("SELECT proof, status, fixed FROM pinned_proofs").rows == [(2, "proven", "aa/??")]
    cli("prove", "--size", "5x5", "--fixed", "a1=s").fails("16", code=2)
