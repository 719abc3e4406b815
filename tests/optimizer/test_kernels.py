"""Each piece of the annealing kernel, called directly, against its plain twin."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest
import reference

from wordsdb.game.board import Size
from wordsdb.game.dice import load_dice
from wordsdb.game.game_files import load_game
from wordsdb.game.tiles import parse_tile
from wordsdb.optimizer.dice_matching import can_roll
from wordsdb.optimizer.moves import propose
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.sketches import likeness
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.state import CELLS
from wordsdb.optimizer.surrogate import UNIT, predict
from wordsdb.optimizer.walks import TimeSlice, new_walk, run_time_slice
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie

WORDS = reference.random_words(Random(0), "abcde", 500)
DICE = load_dice(("ab", "ab", "ac", "cd", "de", "e", "bd"))
FIXED_CELL = 4


def plain_can_roll(tiles, dice):
    return not tiles or any(
        plain_can_roll(tiles[1:], dice[:n] + dice[n + 1 :])
        for n, die in enumerate(dice)
        if tiles[0] in die
    )


def plain_undo(board, edits):
    board = list(board)
    for cell, old_tile in reversed(edits):
        board[cell] = old_tile
    return board


def plain_prediction(model, board, cell, new, neighbours):
    """For a move that changes one tile. Each triple is read from the row of its first end."""

    def weight(tiles):
        return sum(
            int(model["by_triple"][0, 0, tiles[middle], tiles[last], tiles[first]])
            for first, middle, last in permutations(range(len(tiles)), 3)
            if first < last and neighbours[middle] >> first & neighbours[middle] >> last & 1
        )

    old, changed = board[cell], [*board[:cell], new, *board[cell + 1 :]]
    copies = model["by_copy"][new, board.count(new)] - model["by_copy"][old, board.count(old) - 1]
    return (model["by_cell"][[cell, CELLS]].sum() + copies + weight(changed) - weight(board)) / UNIT


@pytest.fixture(scope="module")
def space():
    problem = Problem(Size(2, 3), fixed={FIXED_CELL: parse_tile("d", True)}, dice=DICE)
    return Space(BatchSolver(Trie.of(WORDS), load_game("boggle")), problem)


@pytest.fixture
def walk(space):
    return run(space, new_walk(space, 1, 0), 1)


def run(space, walk, stop):
    return run_time_slice(space, TimeSlice(replace(walk, stop=stop), 60, 10**9, 1, 0))[0]


def test_dice_are_matched_as_by_trying_every_way(space, walk):
    random, walk, answers = Random(0), walk.record[0], set()
    for _ in range(300):
        tiles = random.choices(space.tiles, k=6)
        walk["board"][:6] = space.numbered(tiles)
        answers.add(answer := can_roll(space.record[0], walk, space.dice_with))
        assert answer == plain_can_roll(tiles, DICE.faces)
    assert answers == {False, True}


def test_moves_log_every_edit_and_leave_fixed_cells_alone(space, walk):
    walk, touched = walk.record[0], set()
    for _ in range(300):
        before = walk["board"].tolist()
        propose(space.record[0], walk)
        edits = list(zip(walk["edit_cells"], walk["edit_tiles"], strict=True))[: walk["edit_count"]]
        assert plain_undo(walk["board"], edits) == before
        touched.update(cell for cell, _ in edits)
    assert touched == set(range(6)) - {FIXED_CELL}


def test_a_prediction_is_the_sum_of_the_learned_weights(space, walk):
    random, trained = Random(0), run(space, walk, 100)
    walk, model = trained.record[0], trained.surrogate[0]
    neighbours = space.solver.game.neighbours(space.problem.size)
    assert model["by_triple"].any()
    for _ in range(50):
        board, cell = walk["board"][:6].tolist(), random.randrange(6)
        new = (board[cell] + random.randrange(1, 5)) % 5
        walk["edit_count"], walk["edit_cells"][0], walk["board"][cell] = 1, cell, new
        expected = plain_prediction(model, board, cell, new, neighbours)
        assert predict(space.record[0], walk, model, False) == expected


def test_every_score_that_a_walk_holds_is_its_boards(space, walk):
    def words(numbers):
        return reference.solve(WORDS, space.board(numbers), space.solver.game)

    for stop in range(2, 600, 13):
        walk = run(space, walk, stop)
        assert walk.record["score"][0] == sum(words(walk.record["board"][0]).values())
    population = walk.population[0]
    assert population["founded"] == population["size"]
    members = population["boards"][: population["size"]]
    found = list(map(words, members))
    assert population["scores"][: len(found)].tolist() == [sum(each.values()) for each in found]


def test_sketches_agree_about_as_far_as_the_words_do():
    words = [word for word in reference.random_words(Random(1), "abcde", 900, 4) if len(word) == 4]
    space = Space(BatchSolver(Trie.of(words), load_game("boggle")), Problem(Size(3, 3)))
    population = run(space, new_walk(space, 1, 0), 2000).population[0]
    boards = map(space.board, population["boards"][: population["size"]])
    found = [set(reference.solve(words, board, space.solver.game)) for board in boards]
    for (first, one), (second, other) in product(
        zip(found, population["sketches"], strict=False), repeat=2
    ):
        shared = len(first & second) / len(first | second)
        assert likeness(one, other) == pytest.approx(shared, abs=0.15)
