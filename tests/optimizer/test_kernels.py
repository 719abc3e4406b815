"""Each piece of the annealing kernel, called directly, against its plain twin."""

from random import Random

import numpy as np
import pytest
import reference

from wordsdb.game.board import Size
from wordsdb.game.dice import load_dice
from wordsdb.game.game_files import load_game
from wordsdb.game.tiles import parse_tile
from wordsdb.optimizer.anneal import advance
from wordsdb.optimizer.dice_matching import can_roll
from wordsdb.optimizer.moves import propose
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.state import CELLS, SCORED_BOARD, Arrays
from wordsdb.optimizer.surrogate import count_kinds, predict
from wordsdb.optimizer.walks import new_walk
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


def plain_prediction(walk, board, cell, new, neighbours):
    """For a move that changes one tile."""
    old, near = board[cell], [tile for n, tile in enumerate(board) if neighbours[cell] >> n & 1]
    return (
        walk["by_cell"][[cell, CELLS]].sum()
        + walk["by_change"][old, new]
        + sum(walk["by_pair"][new, tile] - walk["by_pair"][old, tile] for tile in near)
        + walk["by_copy"][new, board.count(new)]
        - walk["by_copy"][old, board.count(old) - 1]
    )


@pytest.fixture(scope="module")
def space():
    problem = Problem(Size(2, 3), fixed={FIXED_CELL: parse_tile("d", True)}, dice=DICE)
    return Space(BatchSolver(Trie.of(WORDS), load_game("boggle")), problem)


@pytest.fixture
def walks(space):
    walk = new_walk(space, 1, 0)
    walk.record["board"][0, :6] = walk.members[0]
    return walk.record


def anneal(space, walks, stop):
    arrays = Arrays(
        space.record, space.dice_with, walks, np.zeros(1, SCORED_BOARD), space.avoided_setup
    )
    advance(space.setup, space.solver.scratch(), arrays, stop, 10**9)


def test_dice_are_matched_as_by_trying_every_way(space, walks):
    random, walk, answers = Random(0), walks[0], set()
    for _ in range(300):
        tiles = random.choices(space.tiles, k=6)
        walk["board"][:6] = space.numbered(tiles)
        answers.add(answer := can_roll(space.record[0], walk, space.dice_with))
        assert answer == plain_can_roll(tiles, DICE.faces)
    assert answers == {False, True}


def test_moves_log_every_edit_and_leave_fixed_cells_alone(space, walks):
    walk, touched = walks[0], set()
    for _ in range(300):
        before = walk["board"].tolist()
        propose(space.record[0], walk)
        edits = list(zip(walk["edit_cells"], walk["edit_tiles"], strict=True))[: walk["edit_count"]]
        assert plain_undo(walk["board"], edits) == before
        touched.update(cell for cell, _ in edits)
    assert touched == set(range(6)) - {FIXED_CELL}


def test_a_prediction_is_the_sum_of_the_learned_weights(space, walks):
    anneal(space, walks, 100)
    random, walk = Random(0), walks[0]
    neighbours = space.solver.game.neighbours(space.problem.size)
    count_kinds(space.record[0], walk)
    assert walk["by_pair"].any()
    for _ in range(50):
        board, cell = walk["board"][:6].tolist(), random.randrange(6)
        new = (board[cell] + random.randrange(1, 5)) % 5
        walk["edit_count"], walk["edit_cells"][0], walk["board"][cell] = 1, cell, new
        expected = plain_prediction(walk, board, cell, new, neighbours)
        assert predict(space.record[0], walk) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("temperature", [0, 5])
def test_only_a_warm_walk_goes_downhill_and_its_score_is_its_boards(space, walks, temperature):
    walks["temperature"], scores = temperature, []
    for stop in range(1, 60):
        anneal(space, walks, stop)
        points = reference.solve(WORDS, space.board(walks["board"][0]), space.solver.game)
        scores.append(sum(points.values()))
        assert walks["score"][0] == scores[-1]
    assert (scores == sorted(scores)) == (temperature == 0)
