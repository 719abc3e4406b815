"""Batches through the narrow sweep, with the kernels behind it shut off or watched."""

from random import Random

import pytest
import reference
from solver_cases import found_by, random_game

from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import game_from, load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.tiles import HOLE, Tile
from wordsdb.solver import batch_solver as solver_module
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.simd import lanes
from wordsdb.solver.trie import Trie

pytestmark = pytest.mark.skipif(not lanes.available(), reason="needs AVX2 or AVX-512")


@pytest.fixture
def passed_on(monkeypatch):
    """The places in their batches of the boards that reached the wide sweep."""
    places, score_wide = set(), solver_module.score_wide

    def watched(setup, scratch, boards, chosen, results):
        places.update(chosen.tolist())
        score_wide(setup, scratch, boards, chosen, results)

    monkeypatch.setattr(solver_module, "score_wide", watched)
    return places


@pytest.mark.parametrize("seed", range(40))
def test_batches_agree_with_the_reference(seed, passed_on):
    random = Random(seed)
    letters = random.choice(["abqu", "aeinrstqu", "abcdefghijklmnopqrstuvwxyzäöüßéñ"])
    drawn = reference.random_words(random, [*letters, "qu"], 40 * len(letters), 4)
    words = [word for word in dict.fromkeys([letters + "a", *drawn]) if not word.endswith("qu")]
    game = random_game(random, letters)
    ordinary = [HOLE, *(Tile((text,)) for text in [*letters.replace("q", ""), "qu", "ж", "жa"])]
    others = [Tile(("q",)), Tile(("ab",) if "b" in letters else ("ae",)), Tile(("a", "u"))]
    others += [Tile(("a",), starts_word=True), Tile(("a",), ends_word=True)]
    solver = BatchSolver(Trie.of(words), game)
    for size in random.sample([(4, 4), (2, 8), (3, 5), (3, 3), (1, 2), (1, 1)], 2):
        rows = [random.choices(ordinary, k=Size(*size).cells) for _ in range(random.randint(1, 14))]
        odd = {place for place in range(len(rows)) if random.random() < 0.2}
        for place in odd:
            rows[place][random.randrange(len(rows[place]))] = random.choice(others)
        boards = [Board(Size(*size), tuple(row)) for row in rows]
        passed_on.clear()
        assert found_by(solver, boards) == [reference.solve(words, b, game) for b in boards]
        assert passed_on == odd


@pytest.mark.parametrize(
    ("words", "found", "wide"),
    [
        ("quit iraq quqa ququa", {"quit", "ququa"}, set()),
        ("quit taqu ququa", {"quit", "taqu", "ququa"}, {0}),
        ("qat tia", {"tia"}, set()),
    ],
)
def test_the_qu_shortcut_changes_no_word(words, found, wide, passed_on):
    solver = BatchSolver(Trie.of(words.split()), load_game("boggle"))
    assert set(found_by(solver, [parse_board("qqa/rit", qu=True)])[0]) == found
    assert passed_on == wide


def test_a_board_with_too_many_paths_leaves_its_neighbours_exact(passed_on):
    words = ["a" * length for length in range(1, 8)] + ["ab", "bcd", "dad"]
    game = game_from({"min_length": 1, "points": {"1": 1, "3": 5}}, "short")
    texts = ["abcd" * 4, "a" * 16, "dcba" * 4, "a" * 15 + "b", "a" * 16, "bcdd" * 4] * 2
    boards = [parse_board(text, qu=True) for text in texts]
    expected = found_by(BatchSolver(Trie.of(words), game, wide=False), boards)
    assert found_by(BatchSolver(Trie.of(words), game), boards) == expected
    assert passed_on == {1, 3, 4, 7, 9, 10}
