"""A hexagonal game, through each topic."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest
import reference

from wordsdb import WordsDBError
from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import game_from, load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.symmetry import canonical, symmetries
from wordsdb.game.tiles import Tile
from wordsdb.report.board import grid_of
from wordsdb.topics.puzzles.difficulty import difficulty

GAME = load_game("hex-boggle")
RULES = {"dictionary": "few", "game": "hex-boggle"}
OPTIONS = "--dict", "few", "--game", "hex-boggle"
QUICK = {"common": "few", "avoid": False}  # which spares a puzzle the built-in lists
SEVEN = ".ab/cde/.fg"
SHOWN = "  .   A   B  \n    C   D   E  \n  .   F   G  "


@pytest.fixture
def few(add):
    add("few", "badge cab bed fed")


def lines_of(text):
    return "\n".join(line.rstrip() for line in text.splitlines())


def copies_of(text):
    board = parse_board(text, True)
    orders = symmetries(board.size, GAME, frozenset({0, 6}))
    return [Board(board.size, tuple(board.tiles[c] for c in order)).text(True) for order in orders]


def test_the_terminal_shifts_every_second_row(cli, few):
    scored = cli("score-board", SEVEN, *OPTIONS, "--format", "table").out
    assert "4 points, 3 words" in scored and "fed" not in scored
    audited = cli("audit", SEVEN, *OPTIONS, "--player", "Ann: bed fed", "--format", "table").out
    assert re.search("Not on board +fed", audited)
    quick = "--common", "few", "--no-avoid", "--no-store"
    puzzle = cli("puzzle", "--board", SEVEN, *OPTIONS, *quick, "--format", "table").out
    assert all(lines_of(SHOWN) in lines_of(out) for out in (scored, audited, puzzle))


@pytest.mark.parametrize("side", [2, 3, 4])
def test_a_hexagon_without_its_holes_is_shown_with_them(side):
    lengths = [*range(side, 2 * side), *range(2 * side - 2, side - 1, -1)]
    with pytest.raises(WordsDBError, match="this hexagon is") as refusal:
        parse_board("/".join("a" * length for length in lengths), True)
    board = parse_board(str(refusal.value).split()[-1], True)
    holes = frozenset(cell for cell, tile in enumerate(board.tiles) if not tile.spellings)
    assert len(symmetries(board.size, GAME, holes)) == 12


def test_pictures_show_only_the_tiles(db, few):
    db.report("report.html", dictionary="few", game="hex-boggle", boards=[SEVEN])
    db.puzzle(board=SEVEN, html="pages.html", store=False, **RULES, **QUICK)
    pages = [Path(name).read_text(encoding="utf-8") for name in ("report.html", "pages.html")]
    for drawn in (db.score_board(SEVEN, **RULES).to_svg(), *pages):
        centres = re.findall(r'<path class="tile[^>]* d="M(\d+,\d+)m', drawn)[:7]
        assert " ".join(centres) == "100,58 200,58 50,145 150,145 250,145 100,232 200,232"
        assert 'd="M200,58L100,58L150,145L200,232L250,145"' in drawn
        assert not re.search(r'class="hole"[^>]* d="M[^"]*m', drawn)


def test_a_step_over_the_edge_leaves_and_comes_back_in_one_direction():
    game = game_from({"neighbours": "hexagonal", "wrap": True, "points": {"3": 1}}, "ring")
    grid = grid_of(parse_board("abc/def/ghi", True), game).trimmed()
    assert grid.line([5, 3]) == "M300,145l42,0M58,145L100,145"
    assert grid.line([6, 0]) == "M50,232l24,42M26,16L50,58"
    assert grid.line([0, 3]) == "M50,58L100,145"


def test_a_slanting_line_has_no_bends():
    straight, zigzag = (0, 4, 9, 13), (0, 4, 8, 12)
    ratings = [difficulty({"cats": p}, {"cats": 10}, Size(4, 4), True) for p in (straight, zigzag)]
    assert ratings == [0.5, 1]


def test_twelve_copies_count_once(db, few):
    db.score_boards([*copies_of(SEVEN), *copies_of(".ab/cxe/.fg")], **RULES)
    assert db.top(limit=3).column("score") == [4, 1]
    db.puzzle(board=SEVEN, set="days", **RULES, **QUICK)
    with pytest.raises(WordsDBError, match="turned or mirrored"):
        db.puzzle(board=copies_of(SEVEN)[5], set="days")


def test_top_reads_past_any_number_of_copies(db, add):
    add("few", "abc")
    rows = [row.ljust(8, ".") for row in ("." * shift + "abc" for shift in range(6))]
    empty = "." * 8
    copies = [
        "/".join(row if n == at else empty for n in range(4)) for row in rows for at in range(4)
    ]
    db.score_boards([*copies, "/".join(["z" * 8] * 4)], **RULES)
    assert db.top(limit=2).column("score") == [1, 0]


def scored_by_reference(words, size, shape):
    """Every board of a, b and c, by its first copy."""
    choices = [[Tile(())] if sign == "." else [Tile((c,)) for c in "abc"] for sign in shape]
    boards = {canonical(Board(size, tiles), GAME) for tiles in product(*choices)}
    return {b.text(True): sum(reference.solve(words, b, GAME).values()) for b in boards}


def test_kernel_search_lists_the_best_hexagons_once_each(db, add):
    words = reference.random_words(Random(1), "abc", 25, 5)
    add("few", " ".join(words))
    scores = scored_by_reference(words, Size(3, 3), ".?????.??")
    found = db.optimize(fixed=".??/???/.??", keep=5, seed=1, boards=5000, threads=1, **RULES)
    assert [scores[board] for board in found.column("board")] == found.column("score")
    assert found.column("score") == sorted(scores.values(), reverse=True)[:5]


def test_kernel_proof_equals_scoring_every_board(db, add):
    size = Size(3, 2)
    words = reference.random_words(Random(3), "abc", 25, 5)
    add("few", " ".join(words))
    scores = scored_by_reference(words, size, "?" * size.cells)
    least = max(scores.values()) // 2
    proven = db.prove(size=str(size), at_least=least, threads=1, **RULES)
    expected = {board: score for board, score in scores.items() if score >= least}
    assert dict(zip(proven.column("board"), proven.column("score"), strict=True)) == expected
