"""What stands around the data is read, reported or refused, and a refusal's remedy works."""

import pytest

from wordsdb import WordsDBError
from wordsdb.basics.progress import silent
from wordsdb.game.board import Size
from wordsdb.game.board_files import BoardFile
from wordsdb.game.board_lines import parse_lines
from wordsdb.game.board_stream import Run
from wordsdb.game.dice_files import read_dice
from wordsdb.game.game_files import load_game
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tile_bag import read_bag

DICE = ["aeeirs", "dlnost", "abcemo", "ghipuy"]
LINES = "\n".join(DICE)
CELLS = "\n".join(map(",".join, DICE))
GRID = "deal\nmint\nrope\nclub\n"
BOTH = ["deal/mint/rope/club", "band/trio/mesh/plug"]


@pytest.fixture
def bag(tmp_path):
    def read(text):
        (tmp_path / "f").write_text(text)
        return [tuple(row.values()) for row in read_bag(tmp_path / "f", str.lower, LeftOut("f"))]

    return read


def dice(text):
    return ["".join(face.text(True) for face in die) for die in read_dice(text, None, LeftOut("f"))]


def boards(text, size=None, left_out=None):
    left_out = left_out or LeftOut("f")
    runs = list(
        BoardFile(load_game("boggle"), size, None, left_out, silent, True).read([Run(text)])
    )
    parsed = parse_lines("".join(run.text for run in runs), 1, True, size)
    if faults := [fault for fault in (*(run.fault for run in runs), parsed.fault) if fault]:
        raise left_out.fault(*min(faults, key=lambda fault: fault[0]))
    found = (zip(lines, batch.texts(True), strict=True) for lines, batch in parsed.batches)
    return [board.decode() for _, board in sorted(pair for pairs in found for pair in pairs)]


@pytest.mark.parametrize(
    "text",
    [
        "Letter,Point value,Number of tiles\nA,1,9\nE,2,12\n",
        "Letter;Score;Tile count\nA;1;9\nE;2;12\n",
        "Letter  Tile value  Tile count\nA  1  9\nE  2  12\n",
        "Tile,Total points,Points,Count\nA,9,1,9\nE,24,2,12\n",
        ",Letter,Points,Count,\n,A,1,9,\n,E,2,12,\n",
        "Letter,Count,Points\nA,9,1\nE,12,2\nTotal,21,\n",
        'Letter,Count,Points,Notes\nA,9,1,\nE,12,2,"worn, 2 lost"\n',
        "Letter,Notes,Count,Points\nA,,9,1\nE,a bit worn,12,2\n",
        "Letter Count Points Notes\nA 9 1\nE 12 2 worn\n",
        "Our own set,,\nA,9,1\nE,12,2\n",
    ],
)
def test_a_bags_header_is_read(bag, text):
    assert bag(text) == [("a", 9, 1), ("e", 12, 2)]


@pytest.mark.parametrize("blanks", ["", "?,0,2", "?,0,0"])
@pytest.mark.parametrize("separator", ", ")
@pytest.mark.parametrize("header", ["Lettre,Valeur,Nombre de jetons", ",Points,How many"])
def test_a_header_that_is_not_understood_is_refused(bag, header, separator, blanks):
    with pytest.raises(WordsDBError, match=r"line 1: .* may be a header"):
        bag(f"{header}\nA,1,9\nE,2,12\n{blanks}".replace(",", separator))


@pytest.mark.parametrize("label", ["{}. ", "{}) ", "Die {}: ", "{},", "{}\t", "{} "])
@pytest.mark.parametrize("joint", ["", " ", ","])
def test_numbered_dice(label, joint):
    lines = [label.format(at) + joint.join(die) for at, die in enumerate(DICE, 1)]
    assert dice("\n".join(["Our own set", *lines, "Total: 4"])) == DICE


@pytest.mark.parametrize("header", ["", "faces,colour\n", "Faces,Colour\n"])
def test_another_column_is_no_dice(header):
    with pytest.raises(WordsDBError, match=r"line 1: .* keep only the dice"):
        dice(header + "".join(f"{die},red\n" for die in DICE))


@pytest.mark.parametrize(
    ("above", "line", "below"),
    [
        ("", "A,B,C,D,E,F", CELLS),
        ("", "A,B,C,D,E,F", CELLS.upper()),
        ("", "I,II,III,IV,V,VI", CELLS.upper()),
        ("aeeirs\ndlnost\n", "Spares", "abcemo\nghipuy"),
        (f"{LINES}\n", "SPARES", ""),
        (f"{CELLS}\n", "spares", ""),
    ],
)
def test_a_heading_is_no_die(above, line, below):
    with pytest.raises(WordsDBError, match=f"line {len(above.split()) + 1}: '{line}' may be a"):
        dice(f"{above}{line}\n{below}")
    assert dice(f"{above}#{line}\n{below}") == DICE


def test_a_doubtful_die_can_be_kept():
    assert dice(f"{CELLS}\nA,B,C,D,E,F") == [*DICE, "abcdef"]
    assert dice(f"{LINES}\nS p a r e s") == [*DICE, "spares"]


def test_among_numbered_dice_only_those_are_dice():
    rows = "\n".join(f"{at},{row}" for at, row in enumerate(CELLS.split(), 1))
    assert dice(f"Die,A,B,C,D,E,F\n{rows}") == DICE
    with pytest.raises(WordsDBError, match="line 5: 'spares' may be a title"):
        dice(f"{rows}\nspares")


def test_figures_that_do_not_count_the_dice_are_refused():
    with pytest.raises(WordsDBError, match="line 1"):
        dice("\n".join(f"2 {die}" for die in DICE))


@pytest.mark.parametrize(
    ("above", "line", "below"),
    [
        ("", "Favourite", "pet/rai/lod\nsit/are/not\n"),
        ("", "favourite", "pet/rai/lod\nsit/are/not\n"),
        ("petrailod\n", "Favourite", "sitarenot\n"),
    ],
)
def test_a_title_of_a_boards_length_is_refused(above, line, below):
    with pytest.raises(WordsDBError, match=f"'{line}' may be a title"):
        boards(f"{above}{line}\n{below}")
    assert boards(f"{above}#{line}\n{below}") == ["pet/rai/lod", "sit/are/not"]


@pytest.mark.parametrize("size", [None, Size(4, 4)])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("joint", ["", " ", ","])
def test_each_grid_may_have_a_numbered_title(size, gap, joint):
    first, second = ("\n".join(map(joint.join, board.upper().split("/"))) for board in BOTH)
    left_out = LeftOut("f")
    assert boards(f"Board 1\n{gap}{first}\n\nBoard 2\n{gap}{second}\n", size, left_out) == BOTH
    assert "'Board 1' (line 1) and 1 more" in left_out.notice


@pytest.mark.parametrize("size", [None, Size(4, 4)])
def test_a_size_does_not_make_a_title_a_row(size):
    with pytest.raises(WordsDBError, match=r"line 1: 'Game' may be a title.* like the rows below"):
        boards(f"Game\n{GRID}", size)
    assert boards(f"# Game\n{GRID}", size) == boards(GRID.capitalize(), size) == BOTH[:1]


def test_a_doubtful_row_can_be_kept():
    assert boards(f"game\n{GRID}") == boards(f"Game\n{GRID}", Size(5, 4)) == [f"game/{BOTH[0]}"]


@pytest.mark.parametrize("text", ["1. {}\n2. {}\n", "Our best boards\n1) {}: 30\n2) {}: 12\n"])
@pytest.mark.parametrize("joint", ["/", "", " "])
def test_numbered_boards(text, joint):
    assert boards(text.format(*(board.replace("/", joint) for board in BOTH))) == BOTH
