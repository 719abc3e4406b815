from random import Random

import pytest

from wordsdb import WordsDBError
from wordsdb.basics.spelling import languages
from wordsdb.game.board_lines import parse_lines
from wordsdb.game.dice import load_dice
from wordsdb.game.parsing import parse_board
from wordsdb.game.tile_spelling import face_of, tile_counts


@pytest.mark.parametrize(
    ("language", "typed", "written"),
    [
        ("tr", "Iİ/iı", "ıi/iı"),
        ("tr", "[IŞ]Â/I\u0307I", "[ış]a/iı"),
        ("nl", "Ĳs/ét", "[ij]s/et"),
        ("de", "äß/[Ö|u:3]q", "[ae][ss]/[oe|u:3]q"),
        ("he", "\u200fעוֹ/לם", "עו/למ"),
        ("ca", "a[L·L]/l·là", "a[ŀl]/[ŀl]a"),
        ("fa", "ك\u200cي/ها", "کی/ها"),
        ("ro", "Şţ/ăî", "șț/ăî"),
        ("ja", "っか\u3099/ャん", "つが/ヤん"),
        ("hi", "पानी/घर", "[पा][नी]/घर"),
        ("hi", "पा नी घ र", "[पा][नी]/घर"),
        ("hi", "क्षमा/घर", "[क्ष][मा]/घर"),
        ("hi", "क्षमा/नगर", "[क्]ष[मा]/नगर"),
        ("ru", "а\u0301ё/йи", "ае/йи"),
    ],
)
def test_a_board_is_spelt_as_its_language_is_and_reads_back(language, typed, written):
    board = parse_board(typed, True, None, language)
    assert board.text(True) == written
    assert parse_board(written, True, None, language) == board == parse_board(written, True)


def test_a_sign_alone_is_no_tile():
    with pytest.raises(WordsDBError, match="sign without its letter"):
        parse_board("ीघ/रन", True, None, "hi")
    assert tile_counts(["पानी", "नी"], "hi") == {"नी": 2, "पा": 1}


@pytest.mark.parametrize("language", languages())
def test_whole_arrays_read_like_single_boards(language):
    random = Random(language)
    tiles = [*"aIİiéäĳşםっكघـ", "कि", "l·l", "[Ä]", "क्ष", "\u200c"]
    expected = {}
    for _ in range(150):
        choice = random.choice([tiles, "aIi"])
        line = "/".join("".join(random.choices(choice, k=2)) for _ in range(2))
        try:
            expected[line] = parse_board(line, True, None, language).text(True)
        except WordsDBError:
            assert parse_lines(line + "\n", 0, True, None, language).fault
    for lines in (list(expected), [line for line in expected if line.isascii()]):
        parsed = parse_lines("\n".join(lines) + "\n", 0, True, None, language)
        read = {
            lines[at]: text.decode()
            for numbers, batch in parsed.batches
            for at, text in zip(numbers.tolist(), batch.texts(True).tolist(), strict=True)
        }
        assert read == {line: expected[line] for line in lines}


@pytest.mark.parametrize(
    ("language", "line", "faces"),
    [("tr", "IİÇ", "ı i ç"), ("hi", "पा नी घ", "पा नी घ"), ("ca", "A, L·L, NY", "a ŀl ny")],
)
def test_dice_are_spelt_as_boards_are(tmp_path, language, line, faces):
    (path := tmp_path / "dice.txt").write_text(line, encoding="utf-8")
    (die,) = load_dice(path, language).faces
    assert [face.spellings[0] for face in die] == faces.split()


def test_turkish_faces_keep_their_dots():
    tiles = parse_board("iı/[-ir].", True, None, "tr").tiles
    assert [face_of(tile, "tr") for tile in tiles] == ["İ", "I", "-İr", "."]
