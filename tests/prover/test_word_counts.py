"""Proofs about the most words, which must leave what is said of points alone."""

from itertools import product

import pytest
import reference

from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import load_game
from wordsdb.game.symmetry import canonical
from wordsdb.game.tiles import parse_tile

# Five letters with Qu make most points, and three-letter words most words.
WORDS = "quest quets squet quite quiet sit its tis set tie sei ties tques"
QUESTION = {"dictionary": "few", "size": "2x2"}


def enumerated(name):
    """The words of every board, with their points."""
    game = load_game(name)
    tiles = [parse_tile(letter, game.qu) for letter in "eiqstu"]
    boards = {canonical(Board(Size(2, 2), cells), game) for cells in product(tiles, repeat=4)}
    return {board.text(game.qu): reference.solve(WORDS.split(), board, game) for board in boards}


@pytest.fixture(autouse=True)
def few(add):
    add("few", WORDS)


@pytest.mark.parametrize("game", ["boggle", "wordament"])
def test_lists_every_board_with_so_many_words(cli, game):
    arguments = "--dict", "few", "--size", "2x2", "--game", game, "--objective", "words"
    outcome = cli("prove", *arguments, "--at-least", 2, "--format", "json")
    expected = sorted(
        (-len(words), -sum(words.values()), board)
        for board, words in enumerated(game).items()
        if len(words) >= 2
    )
    found = [(-row["word_count"], -row["score"], row["board"]) for row in outcome.rows]
    assert found == expected != [] and "reach 2 words" in outcome.err


def test_a_proof_about_words_says_nothing_of_points(db):
    most = max(map(len, enumerated("boggle").values()))
    proven = db.prove(**QUESTION, objective="words")
    assert proven.column("word_count") == [most] and f"more than {most} words" in proven.note
    assert db.sql("FROM proofs").rows == db.sql("FROM proven_optima").rows == []
    assert db.sql("SELECT status, best_word_count FROM word_count_proofs").rows == [
        ("proven", most)
    ]
    assert set(db.top().column("status")) == {"best found"}
    assert db.sql("SELECT DISTINCT word_count_status FROM _board_status").rows == [("proven",)]
    [best] = db.prove(**QUESTION)
    assert best["word_count"] < most and best["score"] > proven[0]["score"]
    assert db.sql("SELECT score FROM proven_optima").rows == [(best["score"],)]
    db.prove(**QUESTION, objective="words", discard=True)
    assert db.sql("FROM word_count_proofs").rows == [] != db.sql("FROM proofs").rows
