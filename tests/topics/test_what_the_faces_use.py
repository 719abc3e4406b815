"""The parts of the API that let the command and the page do without anything private."""

import pytest

from wordsdb import UsageError, WordsDBError


def test_an_error_carries_its_kind_and_its_argument(db, held, monkeypatch):
    with pytest.raises(UsageError) as wrong:
        db.search(length=0)
    assert (wrong.value.kind, wrong.value.argument) == ("usage", "length")
    with pytest.raises(WordsDBError) as uneven:
        db.score_board("abcde")
    assert (uneven.value.kind, uneven.value.argument) == ("no square", "size")
    monkeypatch.setenv("WORDSDB_WAIT", "0")
    with held(read_only=False), pytest.raises(WordsDBError) as locked:
        db.sql("FROM dictionaries")
    assert (locked.value.kind, locked.value.argument) == ("locked", None)


@pytest.mark.parametrize(
    ("method", "argument", "value"),
    [
        ("search", "dictionary", "nope"),
        ("search", "not_in", "nope"),
        ("search", "pattern", "c`length`"),
        ("search", "has_hooks", True),
        ("roll", "size", "x"),
        ("roll", "game", "chess"),
    ],
)
def test_the_argument_at_fault_need_not_be_in_the_message(db, method, argument, value):
    with pytest.raises(WordsDBError) as caught:
        getattr(db, method)(**{argument: value})
    assert caught.value.argument == argument


def test_an_optimization_tells_its_best_board_and_may_store_nothing(db):
    steps = []
    watched = type(db)(db.path, progress=steps.append)
    found = watched.optimize(size="2x2", boards=2000, seed=1, keep=1, store=False)
    best = [step.best for step in steps if step.best][-1]
    assert (best.board, best.score) == (found[0]["board"], found[0]["score"])
    assert watched.changes_stored == "none" and len(db.sql("FROM searches")) == 0
    assert db.optimize(size="2x2", boards=2000, seed=1, keep=1)[0]["board"] == best.board


def test_what_is_remembered_follows_the_file(db, add):
    assert db.dictionaries().column("name") == ["enable"]
    db.dictionaries().note = "mine"
    assert not db.dictionaries().note
    add("easy", "cat")
    assert db.dictionaries().column("name") == ["easy", "enable"]
    assert db.common_words(common="easy") == {"cat"}
    add("easy", "dog", replace=True)
    assert db.common_words(common="easy") == {"dog"}


def test_a_preview_shows_words_as_they_are_spelt(add):
    assert add("french", "mère été", fold="fr", dry_run=True).sample == ["été", "mère"]


def test_played_words_are_read_as_from_a_file(db):
    assert db.read_played("Ann: cat dog\nBob: emu") == {"Ann": ["cat", "dog"], "Bob": ["emu"]}
    assert db.read_played("cat, dog", "Cy") == {"Cy": ["cat", "dog"]}
