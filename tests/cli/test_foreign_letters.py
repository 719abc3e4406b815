"""Dice and tiles that cannot spell a dictionary."""

from pathlib import Path

import pytest

from wordsdb import WordsDBError

FRENCH = "été mère école forêt bébé table porte route lire sortir maison train"
ENGLISH = "café naïve table port route line sort house train stone"


@pytest.mark.parametrize(
    "command",
    [
        "roll",
        "roll --game big-boggle",
        "simulate --boards 10",
        "simulate --boards 10 --dict enable",
        "score-board",
        "puzzle --dice boggle",
        "optimize --dice boggle --boards 100",
    ],
)
def test_whatever_rolls_dice_stops(cli, add, command):
    add("french", FRENCH)
    cli(*command.split(), "--dict", "french").fails(
        "42% of the words", "é", "--fold", "--dice letters"
    )


def test_each_remedy_works(db, add):
    add("french", FRENCH)
    add("folded", FRENCH, fold="fr")
    assert "é" in "".join(db.roll(20, dictionary="french", dice="letters", seed=1)["board"])
    assert db.roll(dictionary="folded", seed=1)["board"] == db.roll(seed=1)["board"]
    assert db.simulate(10, dictionary="french", dice="letters")["boards"] == [10]
    assert db.score_board(dictionary="french", dice="letters").board
    Path("dice.txt").write_text("éèêtam\n" * 4, encoding="utf-8")
    assert len(db.roll(dictionary="french", dice="dice.txt")) == 1
    assert (
        len(db.optimize(dictionary="french", dice="letters", size="2x2", boards=1000, keep=1)) == 1
    )
    options = {"size": "2x2", "min_longest": 4, "seed": 1}
    assert db.puzzle(dictionary="french", dice="letters", **options)[0]["required"]


def test_another_alphabet_is_not_told_to_fold_again(db, add):
    add("russian", "дом вода река", fold="ru")
    with pytest.raises(WordsDBError, match=r"100% .*\); roll with `dice='letters'`"):
        db.roll(dictionary="russian")
    Path("dice.txt").write_text("домвар\n" * 4, encoding="utf-8")
    assert len(db.roll(dictionary="russian", dice="dice.txt")) == 1
    with pytest.raises(WordsDBError, match="100% of the words of enable"):
        db.roll(dice="dice.txt")


def test_a_few_accents_pass(db, add):
    add("english", ENGLISH)
    assert db.roll(dictionary="english", seed=1)["board"] == db.roll(seed=1)["board"]
    assert len(db.search(dictionary="english", sort="points")) == 10


def test_english_tiles_rank_no_french_words(cli, add):
    add("french", FRENCH)
    cli("search", "--dict", "french", "--sort", "probability").fails("42%", "--bag", "--fold")
