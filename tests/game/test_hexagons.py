import json
from itertools import permutations, product
from random import Random

import pytest

from tests import reference
from wordsdb.game.board import Board, Size
from wordsdb.game.descriptions import describe
from wordsdb.game.game_files import game_from
from wordsdb.game.parsing import parse_board
from wordsdb.game.symmetry import canonical, holes_among, symmetries
from wordsdb.game.tiles import HOLE, Tile

SEVEN = ".??/???/.??"
NINETEEN = ".???./????./?????/????./.???."


def game_of(neighbours="hexagonal", **more):
    return game_from({"neighbours": neighbours, "points": {"3": 1}, **more}, "game")


def shape_of(text):
    board = parse_board(text, True)
    return board.size, holes_among(dict(enumerate(board.tiles)))


@pytest.mark.parametrize("wrap", [False, True])
def test_hexagons_touch_whose_centres_are_one_width_apart(wrap):
    game = game_of(wrap=wrap)
    for size in map(Size._make, [*product(range(1, 6), repeat=2), (7, 8)]):
        cells = range(size.cells)
        assert game.neighbours(size) == [
            sum(1 << b for b in cells if b != a and reference.touches(game, size, a, b))
            for a in cells
        ]
        if wrap and min(size) > 2:
            assert {mask.bit_count() for mask in game.neighbours(size)} == {6}


def test_hexagons_are_stored_apart_from_squares_with_the_same_steps():
    hexagons = game_of()
    squares = game_of([list(step) for step in hexagons.steps])
    assert hexagons.rules == '{"min_length":3,"neighbours":"hexagonal","points":{"3":1},"qu":true}'
    assert game_from(json.loads(hexagons.rules), "game") == hexagons
    assert game_from(json.loads(squares.rules), "game") == squares != hexagons
    assert [describe(game)[4] for game in (hexagons, squares)] == ["hexagonal", "custom"]


@pytest.mark.parametrize(
    ("neighbours", "shape", "count"),
    [
        ("hexagonal", SEVEN, 12),
        ("hexagonal", NINETEEN, 12),
        ("hexagonal", "..../??../???./??..", 12),
        ("hexagonal", ".?./??./???", 6),
        ("hexagonal", "??./???/??.", 2),
        ("hexagonal", "??/??", 4),
        ("hexagonal", "???/???/???", 2),
        ("hexagonal", "????/????/????/????", 2),
        ("hexagonal", "???/", 2),
        ("all", ".??./????/????/.??.", 8),
        ("all", "???./???./???.", 8),
        ("all", ".??/???/???", 2),
        ("all", "?./..", 1),
        ("all", "../..", 1),
        ([[0, 1]], "???./???./???.", 4),
    ],
)
def test_the_symmetries_of_a_shape_are_a_group(neighbours, shape, count):
    size, holes = shape_of(shape)
    orders = symmetries(size, game_of(neighbours), holes)
    assert len(set(orders)) == len(orders) == count
    assert orders[0] == tuple(range(size.cells))
    assert {tuple(a[cell] for cell in b) for a in orders for b in orders} == set(orders)


def test_the_symmetries_are_all_the_ways_to_keep_every_distance():
    random, size = Random(1), Size(4, 3)
    for _ in range(40):
        shape = sorted(random.sample(range(size.cells), random.randint(3, 5)))
        holes = frozenset(range(size.cells)).difference(shape)

        def distances(cells):
            centres = [reference.centre(size, cell) for cell in cells]
            return [round(abs(a - b), 6) for a in centres for b in centres]

        rigid = [cells for cells in permutations(shape) if distances(cells) == distances(shape)]
        orders = symmetries(size, game_of(), holes)
        assert [tuple(order[cell] for cell in shape) for order in orders] == rigid


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("neighbours", ["hexagonal", "all", "knight"])
def test_copies_hold_the_same_words(neighbours, wrap):
    random, game = Random(2), game_of(neighbours, wrap=wrap)
    words = reference.random_words(random, "abcd", 30, 5)
    for shape in (SEVEN, "???/???/???", "???/???", ".?./??./???", "..../??../???./??.."):
        size, holes = shape_of(shape)
        tiles = [HOLE if c in holes else Tile((random.choice("abcd"),)) for c in range(size.cells)]
        orders = symmetries(size, game, holes)
        copies = [Board(size, tuple(tiles[cell] for cell in order)) for order in orders]
        [first] = {canonical(copy, game) for copy in copies}
        found = reference.solve(words, first, game)
        assert all(reference.solve(words, copy, game) == found for copy in copies)


def test_a_copy_may_have_its_holes_elsewhere():
    def first(text, neighbours):
        return canonical(parse_board(text, True), game_of(neighbours))

    assert first(".ab./cde./.fg./....", "hexagonal") == first("..../ca../fdb./ge..", "hexagonal")
    assert first(".ab/cde/.fg", "hexagonal") != first(".ba/cde/.fg", "hexagonal")
    assert first(".ab/cde/fgh", "all") == first("ba./edc/hgf", "all")
    assert first("abc/def/ghi", "hexagonal") != first("cba/fed/ihg", "hexagonal")
