import json

import pytest

from wordsdb import WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.dice import builtin_dice, load_dice
from wordsdb.game.game_files import builtin_games, game_from, load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.symmetry import canonical, symmetries


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("boggle", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big-boggle", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big-boggle", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_points_for_two_to_ten_letters(game, points):
    assert [load_game(game).word_points(length) for length in range(2, 11)] == points


def test_multipliers_round_down_exactly():
    assert [load_game("wordament").word_points(n, 9) for n in (4, 5, 7, 8)] == [9, 13, 18, 22]
    assert game_from({"points": {"3": 100}, "multipliers": {"3": 1.15}}, "x").word_points(3) == 115


@pytest.mark.parametrize("name", builtin_games())
def test_stored_rules_read_back(name):
    rules = load_game(name).rules
    assert game_from(json.loads(rules), name).rules == rules


def test_the_identity_of_boggle_is_fixed():
    assert load_game("boggle").rules == (
        '{"min_length":3,"neighbours":[[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]],'
        '"points":{"3":1,"5":2,"6":3,"7":5,"8":11},"qu":true}'
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("min_length = ", "not valid TOML"),
        ("", "no word would score"),
        ("min_lenght = 3\n[points]\n3 = 1", "unknown setting 'min_lenght'"),
        ("min_length = '3'\n[points]\n3 = 1", "min_length must be a whole number"),
        ("min_length = true\n[points]\n3 = 1", "min_length has True"),
        ("[points]\n3 = -1", "points has -1"),
        ("[points]\n3 = 1\nwrap = true", "'wrap' is not a word length"),
        ("neighbours = 'hex'\n[points]\n3 = 1", "neighbours must be"),
        ("size = '9x9'\n[points]\n3 = 1", "not a size"),
        ("dice = ['ab1']\n[points]\n3 = 1", "'1' is not a tile"),
        ("[letter_values]\nth = 4", "one letter at a time"),
        ("[points]\n3 = 1\n[multipliers]\n3 = nan", "multipliers has nan"),
    ],
)
def test_a_bad_game_file_names_its_fault(tmp_path, text, cause):
    (path := tmp_path / "house.toml").write_text(text)
    with pytest.raises(WordsDBError, match=f"house.toml.*{cause}"):
        load_game(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_game_file_from_notepad(tmp_path, encoding):
    (path := tmp_path / "house.toml").write_bytes('[letter_values]\r\n"É" = 4\r\n'.encode(encoding))
    assert load_game(path).letter_values == {"é": 4}


def test_dice_sets_are_whole():
    sets = {name: load_dice(name) for name in builtin_dice()}
    assert [len(dice) for dice in sets.values()] == [16, 16, 25, 36]
    assert {len(die) for dice in sets.values() for die in dice.faces} == {6}


def test_dice_files_may_space_their_faces(tmp_path):
    (path := tmp_path / "mine.txt").write_text("# mine\nA B Qu\nab[th] cde\n")
    faces = [[tile.face for tile in die] for die in load_dice(path).faces]
    assert faces == [["A", "B", "Qu"], ["A", "B", "Th"], ["C", "D", "E"]]


def test_symmetries_follow_shape_and_neighbours():
    boggle = load_game("boggle")
    across = game_from({"points": {"3": 1}, "neighbours": [[0, 1]]}, "across")
    cases = [(Size(4, 4), boggle), (Size(3, 4), boggle), (Size(1, 3), boggle), (Size(3, 3), across)]
    assert [len(symmetries(*case)) for case in cases] == [8, 4, 2, 4]
    assert canonical(parse_board("dc/ba", True), boggle).text(True) == "ab/cd"
