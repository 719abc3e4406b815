import csv
import io
import json
from pathlib import Path

import pytest

BOARD = "pets/rain/lode/chum"
ROUND = {"ann": "PETS rain pets at tain chum zebra", "bob": ["rain", "steroidal", "don't"]}


@pytest.fixture
def few(add):
    add("few", "at pets rain chum steroidal zebra lode")
    return {"dictionary": "few"}


def test_each_word_gets_its_status_in_the_order_played(db, few):
    assert db.audit(BOARD, ROUND, **few).words.rows == [
        ("ann", 1, "pets", "valid", 1, False, None, "a1 b1 c1 d1"),
        ("ann", 2, "rain", "valid", 1, True, None, "a2 b2 c2 d2"),
        ("ann", 3, "pets", "repeated", 0, False, None, "a1 b1 c1 d1"),
        ("ann", 4, "at", "too short", 0, False, None, None),
        ("ann", 5, "tain", "not in dictionary", 0, False, "enable", "c1 b2 c2 d2"),
        ("ann", 6, "chum", "valid", 1, False, None, "a4 b4 c4 d4"),
        ("ann", 7, "zebra", "not on board", 0, False, None, None),
        ("bob", 1, "rain", "valid", 1, True, None, "a2 b2 c2 d2"),
        ("bob", 2, "steroidal", "valid", 11, False, None, "d1 c1 b1 a2 b3 c2 c3 b2 a3"),
        ("bob", 3, "don't", "not in dictionary", 0, False, None, None),
    ]


def test_a_players_figures(db, few):
    ann, bob = db.audit(BOARD, ROUND, seconds=60, **few).players
    counts = ("played", "valid", "repeated", "too_short", "not_in_dictionary", "not_on_board")
    assert [ann[name] for name in counts] == [7, 3, 1, 1, 1, 1]
    assert (bob["score"], bob["cancelled"], bob["net_score"]) == (12, 1, 11)
    assert (ann["word_share"], ann["score_share"], ann["words_per_second"]) == (0.6, 0.2, 0.05)
    assert (ann["by_length"], ann["best_missed"]) == ("4:3/4 9:0/1", "steroidal lode")


def test_words_are_spelled_as_each_dictionary_spells(db, add):
    add("fr", "mère été", fold="fr")
    add("accents", "mère père")
    words = db.audit("me/re", {"zoé": "MÈRE mere père"}, dictionary="fr").words
    assert words.column("status") == ["valid", "repeated", "not in dictionary"]
    assert words[2]["found_in"] == "accents"


def test_frequencies_come_from_the_dictionary(db, add):
    words = db.score_board(BOARD).words.column("word")
    add(
        "counted",
        ["word,frequency", *(f"{word},{i % 2 * 900 + 5}" for i, word in enumerate(words))],
    )
    played = {"rare": words[:40:2], "common": words[1:40:2]}
    signs = db.audit(BOARD, played, dictionary="counted").signs
    assert [row["shown"] for row in signs if row["sign"] == "rare_words"] == [True, False]


def test_a_round_is_stored_once_and_keeps_its_seconds(db, few):
    def stored():
        views = ("rounds", "played_words", "round_signs", "board_scores")
        return [len(db.sql(f"FROM {view}")) for view in views]

    assert db.audit(BOARD, ROUND, store=False, **few).round is None
    assert stored() == [0, 0, 0, 0]
    for seconds, played in ((None, ROUND), (3, ROUND), (None, dict(reversed(ROUND.items())))):
        assert db.audit(BOARD.upper(), played, seconds=seconds, **few).round == 1
        assert stored() == [2, 10, 12, 1]
    kept = db.sql("SELECT player, seconds, signs FROM rounds ORDER BY 1").rows
    assert kept == [("ann", 3, "pace"), ("bob", 3, "")]
    db.remove("few")
    assert stored() == [0, 0, 0, 0]


def test_a_player_is_followed_across_boards(db, few, add):
    add("twin", "at pets rain chum steroidal zebra lode")
    db.audit(BOARD, ROUND, **few)
    db.audit("ra/ni", {"ann": "rain", "o'neil; --": ""}, **few)
    query = "SELECT player, rounds, score, net_score, mean_word_share FROM players ORDER BY 1"
    assert db.sql(query).rows == [
        ("ann", 2, 4, 3, 0.8),
        ("bob", 1, 12, 11, 0.4),
        ("o'neil; --", 1, 0, 0, 0),
    ]


def test_files_and_standard_input_in_every_format(cli):
    Path("ann.txt").write_bytes("pets\r\nrain\r\n".encode("utf-16"))

    def audit(form, *more):
        options = ("--played", "ann.txt", "--played", "-", "--format", form, *more)
        return cli("audit", *BOARD.split("/"), *options, stdin="bob: rain zebra").out

    rows = json.loads(audit("json"))
    assert [(row["player"], row["net_score"]) for row in rows] == [("ann", 1), ("bob", 0)]
    assert list(map(json.loads, audit("jsonl").splitlines())) == rows
    assert csv.DictReader(io.StringIO(audit("csv"))).fieldnames == list(rows[0])
    assert "ann: 2 points, 1 after shared words cancel" in audit("table")
    assert "Not on board       zebra" in audit("table")
    assert len(json.loads(audit("json", "--words"))) == 4


def test_a_solvers_output_shows_signs_with_reasons(cli):
    solved = cli("score-board", BOARD, "--words", "--format", "csv").out
    row = cli("audit", BOARD, "--played", "-", "--format", "json", stdin=solved).rows[0]
    assert (row["score_share"], row["signs"]) == (1, "coverage long_words alphabetical")
    assert "found 370 of 370" in row["reasons"]


def test_a_board_without_words_and_a_player_without_words(cli):
    assert "player: 0 points" in cli("audit", "xx/xx", "--played", "-").out
    assert cli("audit", "xx/xx", "--played", "-", "--words", "--format", "json").rows == []


def test_files_of_one_name_stay_apart(db):
    for folder in (Path("a"), Path("b")):
        folder.mkdir()
        (folder / "words.txt").write_text("pets")
    players = db.audit(BOARD, ["a/words.txt", "b/words.txt"]).players
    assert players.column("cancelled") == [1, 1]


def test_mistakes_are_explained(cli):
    Path("ann.txt").write_text("pets")
    cli("audit", BOARD, "--played", "none.txt").fails("none.txt")
    cli("audit", BOARD, *["--played", "ann.txt"] * 2).fails("each player once", code=2)
    cli("audit", BOARD).fails("--played", code=2)
    for seconds in ("0", "nan", "inf"):
        cli("audit", BOARD, "--played", "ann.txt", "--seconds", seconds).fails("--seconds", code=2)
