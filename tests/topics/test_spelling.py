"""Boards, dice and results follow their dictionary's spelling rules."""

import duckdb
import pytest

from wordsdb import WordsDB
from wordsdb.store import migration
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries


@pytest.mark.parametrize(
    ("fold", "words", "board", "spellings"),
    [
        ("tr", "ışık işık kış", "IŞ/IK", ["kış", "ışık"]),
        ("el", "ένας νέα σαν", "ΕΝ/ΑΣ", ["ένας", "νέα", "σαν"]),
        (None, "ενας σαν", "ΕΝ/ΑΣ", ["ενας", "σαν"]),
        ("fr", "tué tue été", "TÉ/EU", ["été", "tue"]),
        ("de", "Bär Rabe", "bä/rx", ["bär"]),
        ("he", "מלך כלם", "מל/כא", ["כלם", "מלך"]),
    ],
)
def test_found_words_are_shown_as_they_are_spelt(cli, db, add, fold, words, board, spellings):
    add("mine", words, fold=fold)
    assert db.score_board(board, dictionary="mine").words["spelling"] == spellings
    assert db.score_boards([board], dictionary="mine", words=True)["spelling"] == spellings
    assert db.sql("SELECT spelling FROM found_words ORDER BY word")["spelling"] == spellings
    assert set(spellings) <= set(db.sql("FROM words WHERE dictionary = 'mine'")["spelling"])
    shown = cli("score-board", board, "--dict", "mine", "--svg", "board.svg").out.split()
    listed = cli("score-board", board, "--dict", "mine", "--words").out.splitlines()
    assert [line.split()[2] for line in listed] == ["word", *spellings]
    picture = (db.path.parent / "board.svg").read_text(encoding="utf-8")
    assert all(word in shown and word in picture for word in spellings)


def test_each_dictionary_reads_a_board_its_own_way(cli, db, add):
    add("turkish", "kır", fold="tr")
    add("plain", "kir")
    names = ["plain", "turkish"]
    rows = db.score_boards(["KI/RX", "ki/rx", "KIR/XXX"], dictionary=names).rows
    assert [(board, name, score) for board, name, _, score, _ in rows] == [
        *[("ki/rx", "plain", 1), ("kı/rx", "turkish", 1), ("ki/rx", "plain", 1)],
        *[("ki/rx", "turkish", 0), ("kir/xxx", "plain", 1), ("kır/xxx", "turkish", 1)],
    ]
    one = cli("score-board", "KI/RX", "--dict", "plain", "--dict", "turkish", "--format", "json")
    assert [row["score"] for row in one.rows] == [1, 1]


def test_dice_and_drawn_letters_follow_the_rules(cli, db, add, tmp_path):
    add("french", "été", fold="fr")
    (tmp_path / "dice.txt").write_text("éèê\néèê\nttt\nttt\n", encoding="utf-8")
    assert db.roll(5, dictionary="french", dice="dice.txt")["score"] == [1] * 5
    add("hindi", "किताब कलम", fold="hi")
    rolled = db.roll(20, dictionary="hindi", size="3x3", dice="letters", seed=1)
    assert db.score_boards(rolled["board"], dictionary="hindi").rows == rolled.rows
    cli("prove", "--dict", "hindi", "--size", "2x2").fails("several letters", code=2)


def test_a_score_from_the_old_reading_of_a_board_is_set_aside(db, add, tmp_path):
    db.score_board("ab/cd")
    with duckdb.connect(path := tmp_path / "old.duckdb") as old:
        migration.upgrade(session := Session(old), "0004")
        dictionaries.add(session, "spanish", dictionaries.Contents(["año", "tio"]), "", "es")
        old.execute(f"ATTACH '{db.path}' AS new (READ_ONLY); INSERT INTO _games FROM new._games")
        old.execute(
            """INSERT INTO _scores SELECT n, edition_id, game_id, board, '2x2', score, score
            FROM _editions, _games, (VALUES (1, 'tí/ox', 0), (2, 'añ/ox', 1)) t(n, board, score)"""
        )
    upgraded, scores = WordsDB(path), "SELECT board, score FROM board_scores ORDER BY board"
    assert upgraded.sql(scores).rows == [("añ/ox", 1)]
    upgraded.rescore("spanish")
    assert upgraded.sql(scores).rows == [("añ/ox", 1), ("ti/ox", 1)]
