"""Which boards the narrow sweep takes, and that the others come out right beside them."""

from random import Random

import pytest
import reference
from solver_cases import found_by, single_step_case, swept

from wordsdb.game.board import Board
from wordsdb.game.game_files import game_from, load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.tiles import Tile
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.kernels.arrays import NARROW
from wordsdb.solver.simd import lanes
from wordsdb.solver.trie import Trie

pytestmark = pytest.mark.skipif(not lanes.AVAILABLE, reason="needs AVX2 or AVX-512")


def passed_on(solver, boards):
    return {place for place, found in enumerate(swept(NARROW, solver, boards)) if found is None}


@pytest.mark.parametrize("seed", range(15))
def test_only_boards_with_another_tile_are_passed_on(seed):
    random, (words, game, boards) = Random(seed), single_step_case(seed)
    others = [Tile(("q",)), Tile(("aa",)), Tile(("a", "u"))]
    others += [Tile(("a",), starts_word=True), Tile(("a",), ends_word=True)]
    odd = {place for place in range(len(boards)) if random.random() < 0.3}
    for place in odd:
        tiles = list(boards[place].tiles)
        tiles[random.randrange(len(tiles))] = random.choice(others)
        boards[place] = Board(boards[place].size, tuple(tiles))
    expected = [reference.solve(words, board, game) for board in boards]
    assert found_by(BatchSolver(Trie.of(words), game), boards) == expected
    assert passed_on(BatchSolver(Trie.of(words), game), boards) == odd


@pytest.mark.parametrize(
    ("words", "found", "wide"),
    [
        ("quit iraq quqa ququa", {"quit", "ququa"}, set()),
        ("quit taqu ququa", {"quit", "taqu", "ququa"}, {0}),
        ("qat tia", {"tia"}, set()),
    ],
)
def test_the_qu_shortcut_changes_no_word(words, found, wide):
    solver = BatchSolver(Trie.of(words.split()), load_game("boggle"))
    assert set(found_by(solver, [parse_board("qqa/rit", qu=True)])[0]) == found
    assert passed_on(solver, [parse_board("qqa/rit", qu=True)]) == wide


def test_a_board_with_too_many_paths_leaves_its_neighbours_exact():
    words = ["a" * length for length in range(1, 8)] + ["ab", "bcd", "dad"]
    game = game_from({"min_length": 1, "points": {"1": 1, "3": 5}}, "short")
    texts = ["abcd" * 4, "a" * 16, "dcba" * 4, "a" * 15 + "b", "a" * 16, "bcdd" * 4] * 2
    boards = [parse_board(text, qu=True) for text in texts]
    expected = found_by(BatchSolver(Trie.of(words), game, wide=False), boards)
    assert found_by(BatchSolver(Trie.of(words), game), boards) == expected
    assert passed_on(BatchSolver(Trie.of(words), game), boards) == {1, 3, 4, 7, 9, 10}
