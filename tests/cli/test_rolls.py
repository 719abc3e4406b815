import itertools
from collections import Counter

import numpy as np
import pytest
import reference

from benchmarks.puzzles import PlainSolver
from wordsdb import WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.dice import load_dice
from wordsdb.game.game_files import load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.rolling import DiceRoller
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie
from wordsdb.topics.dice.tile_use import TileUse
from wordsdb.wordlists.builtin import words_to_avoid

FACES = "abcdefghijklmnoprstuvwxyz"


def is_rollable(board, dice):
    """Whether each tile can be given a die of its own."""
    tiles, holder = parse_board(board, True).tiles, {}

    def seat(cell, tried):
        for die, faces in enumerate(load_dice(dice).faces):
            if tiles[cell] in faces and die not in tried:
                tried.add(die)
                if die not in holder or seat(holder[die], tried):
                    holder[die] = cell
                    return True
        return False

    return all(seat(cell, set()) for cell in range(len(tiles)))


def words_on(db, board, **options):
    return db.score_board(board, store=False, **options).words.column("word")


def test_every_die_reaches_every_cell_of_5x5_equally_often(db, tmp_path):
    (tmp_path / "marked.txt").write_text("\n".join(letter * 6 for letter in FACES))
    boards = db.roll(5000, dice="marked.txt", seed=1).column("board")
    seen = Counter(pair for board in boards for pair in enumerate(board.replace("/", "")))
    assert set(seen) == set(itertools.product(range(25), FACES))
    assert min(seen.values()) > 140 and max(seen.values()) < 260


def test_big_boggle_shows_its_only_z_in_every_cell(db):
    boards = db.roll(3000, game="big-boggle", seed=1).column("board")
    assert {board.replace("/", "").find("z") for board in boards} == set(range(-1, 25))
    assert all(is_rollable(board, "big-boggle") for board in boards[:20])


def test_a_seed_gives_the_same_boards_for_any_threads_and_count(db):
    options = {"seed": 3, "min_score": 450, "containing": "stone", "every_tile": True}
    alone = db.roll(300, threads=1, **options).rows
    assert db.roll(300, threads=3, **options).rows == alone
    assert db.roll(7, threads=2, **options).rows == alone[:7]
    assert db.roll(7, **{**options, "seed": 4}).rows != alone[:7]


def test_an_unseeded_roll_tells_its_seed(cli):
    first = cli("roll")
    assert cli("roll", "--seed", first.err.split()[-1]).out == first.out


def test_ranges_are_inclusive_and_pick_from_the_plain_rolls(db):
    plain = db.roll(3000, seed=1).rows
    wanted = [row for row in plain if 100 <= row[3] <= 104 and 80 <= row[4] <= 82]
    ranges = {"min_score": 100, "max_score": 104, "min_words": 80, "max_words": 82}
    assert db.roll(len(wanted), seed=1, **ranges).rows == wanted
    assert db.roll(seed=1, max_words=0)[0]["score"] == 0


@pytest.mark.parametrize("form", ["table", "csv"])
def test_rolls_pipe_into_score_board(cli, form):
    options = ("--game", "super-big-boggle", "--format", form)
    rolled = cli("roll", "--count", 20, "--seed", 1, *options).out
    assert cli("score-board", "--no-store", *options, stdin=rolled).out == rolled


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        (["quiet"], "boggle"),
        (["internationalize"], "boggle"),
        (["cat", "house", "river"], "boggle-classic"),
        (["counterrevolutionaries"], "big-boggle"),
        (["antiestablishment", "thin"], "super-big-boggle"),
    ],
)
def test_planted_words_are_there_and_the_dice_can_show_the_board(db, words, dice):
    boards = db.roll(40, containing=words, dice=dice, seed=1).column("board")
    assert len(set(boards)) > 5
    for board in boards[::8]:
        assert is_rollable(board, dice)
        assert set(words) <= set(words_on(db, board))


def test_a_word_can_fill_the_board_and_use_the_qu_tile(db):
    board = db.roll(containing="Inconsequentially", dice="letters", seed=1)[0]["board"]
    assert "inconsequentially" in words_on(db, board)


def test_planting_obeys_special_faces(db, add, tmp_path):
    add("few", "reading ingrate")
    (tmp_path / "odd.txt").write_text("[re-][re-][re-]\n[-ing][-ing][-ing]\n[a|o]xx\n?xx\n")
    board = db.roll(dictionary="few", dice="odd.txt", containing="reading")[0]["board"]
    assert words_on(db, board, dictionary="few") == ["reading"]
    with pytest.raises(WordsDBError, match="can contain ingrate"):
        db.roll(dictionary="few", dice="odd.txt", containing="ingrate")


@pytest.mark.parametrize(
    ("arguments", "cause", "code"),
    [
        ("--containing puzzle", "can contain puzzle", 1),  # only one die has a z
        ("--containing qat --dice letters", "can contain qat", 1),
        ("--containing strange --size 2x3", "can contain strange", 1),
        ("--containing cat --containing dog --size 2x2", "can contain cat and dog", 1),
        ("--containing xyzzy", "not in enable", 1),
        ("--containing at", "too short", 1),
        ("--containing c4t", "not a word", 2),
        ("--min-score 3000 --tries 2000", "in 2,000 tries", 1),
        ("--min-words 9 --max-words 8", "--max-words 8", 2),
        ("--count 0", "--count", 2),
        ("--seed -1", "--seed", 2),
        ("--dice boggle --size 5x5", "16 dice", 1),
        ("--dice nothing", "unknown dice", 1),
    ],
)
def test_what_cannot_be_rolled_is_explained(cli, arguments, cause, code):
    cli("roll", *arguments.split()).fails(cause, code=code)


def test_the_limit_counts_misses_in_a_row(db):
    scores = db.roll(3000, seed=1).column("score")
    hits = [-1, *(place for place, score in enumerate(scores) if score >= 500)]
    gaps = np.diff(hits)
    assert len(db.roll(len(gaps), seed=1, min_score=500, tries=int(gaps.max()))) == len(gaps)
    with pytest.raises(WordsDBError, match=f"`count={gaps.argmax()}` `seed=1`"):
        db.roll(len(gaps), seed=1, min_score=500, tries=int(gaps.max()) - 1)


def cells_in_words(board, words, game):
    neighbours, used = game.neighbours(board.size), set()

    def walk(path, text):
        if text in words:
            used.update(path)
        for cell, tile in enumerate(board.tiles):
            if cell not in path and (not path or neighbours[path[-1]] >> cell & 1):
                for letters in tile.spellings:
                    if any(word.startswith(text + letters) for word in words):
                        walk([*path, cell], text + letters)

    walk([], "")
    return used


@pytest.mark.parametrize("game", ["boggle", "wordament"])
def test_tile_use_counts_every_path_like_a_plain_search(game):
    rules, words = load_game(game), {"eat", "tea", "tee", "seat", "that", "sees"}
    roller = DiceRoller(load_dice(("eeaatts[th][a|e].",) * 6), Size(2, 3))
    batch = roller.roll(300, np.random.default_rng(1))
    expected = [
        cells_in_words(board, words, rules) == {c for c, t in enumerate(board.tiles) if t.spellings}
        for board in map(batch.board, range(len(batch)))
    ]
    assert (
        TileUse(BatchSolver(Trie.of(words), rules), roller.tiles).full(batch).tolist() == expected
    )
    assert 20 < sum(expected) < 280


def test_every_tile_drops_boards_with_a_dead_tile(db, add):
    add("few", "eat tea")
    options = {"dictionary": "few", "size": "2x2", "seed": 1}
    assert 0 in db.roll(50, **options).column("score")
    assert set(db.roll(50, every_tile=True, **options).column("score")) == {2}


def traceable(board, words):
    board, game = parse_board(board, True), load_game("boggle")
    return [word for word in words if any(reference.paths_of(word, board, game))]


def test_avoiding_keeps_exactly_the_clean_rolls(db):
    plain, avoided = db.roll(400, seed=1).column("board"), PlainSolver(words_to_avoid())
    grids = ([[t.face for t in row] for row in parse_board(board, True).rows] for board in plain)
    clean = [board for board, grid in zip(plain, grids, strict=True) if not avoided.solve(grid)]
    assert db.roll(len(clean), seed=1, avoid=True).column("board") == clean != plain


def test_a_users_list_counts_however_short_or_unknown_its_words_are(db, tmp_path):
    (tmp_path / "mine.txt").write_text("ET\nxoa\nsea\n")
    plain = db.roll(200, seed=1, game="big-boggle").column("board")
    clean = [board for board in plain if not traceable(board, ["et", "xoa"])]
    options = {"game": "big-boggle", "avoid_list": "mine.txt", "allow": "seal"}
    assert db.roll(len(clean), seed=1, **options).column("board") == clean
    with pytest.raises(WordsDBError, match="`allow='tent'`"):
        db.roll(containing="tent", **options)


@pytest.mark.parametrize("words", ["rude.txt", ["tea"]])
def test_words_given_as_avoid_are_not_taken_for_true(db, words):
    with pytest.raises(WordsDBError, match="`avoid_list`"):
        db.roll(avoid=words)
