"""Single pictures: `--svg`, `to_svg()` and notebooks."""

from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from wordsdb import ChainTable

RECORD = "pers/latg/sine/ters"


def parts(svg, kind):
    """The elements of a class. Parsing also shows that the picture is well formed."""
    return [e for e in ElementTree.fromstring(svg).iter() if kind in e.get("class", "").split()]


def texts(svg, kind):
    return ["".join(element.itertext()) for element in parts(svg, kind)]


def test_a_board_shows_its_score_and_a_path_that_spells_its_best_word(cli):
    rows = cli("score-board", RECORD, "--svg", "board.svg", "--format", "json").rows
    svg = Path("board.svg").read_text()
    assert texts(svg, "score") == [f"{rows[0]['score']:,} points"]
    faces = texts(svg, "face")
    corners = [
        map(int, point.split(",")) for point in parts(svg, "path")[0].get("d")[1:].split("L")
    ]
    spelled = "".join(faces[x // 100 + y // 100 * 4] for x, y in corners)
    assert spelled.lower() == texts(svg, "listed")[0]


@pytest.mark.parametrize(
    ("board", "faces"),
    [
        ("q[th]/?.", ["Qu", "Th", "?", ""]),
        ("[re-][a|o][-ing]/", ["Re-", "A|O", "-Ing"]),
        ("ж/", ["Ж"]),
        ("./", [""]),
    ],
)
def test_every_kind_of_tile_is_drawn(db, board, faces):
    assert texts(db.score_board(board).to_svg(), "face") == faces


def test_chains_draw_each_word_and_link_once_without_overlap(db):
    chains = db.chains(all_chains=True)
    svg, listed = chains.to_svg(), [chain.split(" > ") for chain in chains.column("chain")]
    assert sorted(texts(svg, "word")) == sorted({word for chain in listed for word in chain})
    assert len(parts(svg, "link")) == len({link for chain in listed for link in pairwise(chain)})
    boxes = [[float(node[0].get(k)) for k in ("x", "y", "width")] for node in parts(svg, "node")]
    for (x, y, _), (other_x, other_y, width) in combinations(sorted(boxes, reverse=True), 2):
        assert x > other_x + width or abs(y - other_y) >= 26


def test_the_new_letter_is_marked_wherever_it_goes(db, add):
    add("few", "at cat cart carts")
    assert texts(db.chains(dictionary="few", grow="anywhere").to_svg(), "new") == ["", *"crs"]


def test_a_picture_says_what_it_leaves_out_or_why_it_is_empty(db, add):
    add("many", [a + b for a in "abcdefg" for b in "abcdefg"])
    many = db.chains(dictionary="many")
    assert texts(many.to_svg(), "note") == ["The first 40 of 49 chains."]
    assert "it is not in enable" in texts(db.chains("zzzz").to_svg(), "note")[0]
    assert (
        "no 40-letter words"
        in db.chains(dictionary="many", start_length=40, by_length=True).to_svg()
    )


def test_counts_by_length_are_drawn_to_scale(db, add):
    add("few", "at cat bat hat chat")
    svg = db.chains(dictionary="few", by_length=True).to_svg()
    heights = [float(bar.get("height")) for bar in parts(svg, "d0")]
    assert [round(height / heights[0], 2) for height in heights] == [1, 3, 1]


def test_notebooks_get_the_pictures_and_the_frames(db):
    board, chains = db.score_board(RECORD), db.chains("wheat")
    assert board._repr_svg_() == board.to_svg() and chains._repr_svg_() == chains.to_svg()
    assert chains.to_svg() in chains._repr_html_() and "<table>" in chains._repr_html_()
    assert list(chains.to_frame()["word"]) == ["wheat"]


def test_a_dash_prints_only_the_picture(cli, db):
    assert cli("chains", "wheat", "--svg", "-").out == db.chains("wheat").to_svg()
    assert cli("score-board", RECORD, "--svg", "-").out == db.score_board(RECORD).to_svg()


def test_pictures_that_cannot_be_made(cli, db, pair):
    cli("score-board", "--boards", "-", "--svg", "a.svg", stdin=RECORD).fails("one board", code=2)
    cli("chains", "--dict", "old", "--svg", "missing/a.svg").fails("cannot write missing/a.svg")
    cli("chains", "--dict", "old", "--svg", db.path).fails("the database itself")
    assert not Path("a.svg").exists() and len(db.chains("cat"))


def test_the_picture_in_the_docs_is_what_the_product_draws(db):
    shown = Path(__file__).parents[2] / "docs" / "board.svg"
    remedy = f"run: wordsdb score-board {RECORD} --svg docs/board.svg"
    assert shown.read_text(encoding="utf-8") == db.score_board(RECORD).to_svg(), remedy


@pytest.mark.parametrize(("target", "code"), [("missing/a.svg", 1), (".", 1), ("a.png", 2)])
def test_a_bad_target_is_refused_before_the_work(cli, target, code):
    cli("chains", "--dict", "unknown", "--svg", target).fails(target, code=code)


def test_chains_of_ones_own_draw_themselves():
    table = ChainTable.from_rows(["chain"], [["at > eat"], ["at > cat"]])
    assert sorted(texts(table.to_svg(), "word")) == ["at", "cat", "eat"]


def test_ladders_have_a_column_for_each_step_and_mark_the_changed_letter(cli, db, add):
    add("few", "cat cot bat bot boat")
    add("fewer", "cat cot")
    options = ["--dict", "few", "--svg", "-"]
    svg = cli("ladder", "cat", "bot", "--all", *options).out
    assert texts(svg, "column") == ["0", "1", "2"] and len(parts(svg, "link")) == 4
    marked = dict(zip(texts(svg, "word"), texts(svg, "new"), strict=True))
    assert marked == {"cat": "", "bat": "b", "cot": "o", "bot": "o"}
    svg = db.ladder("cat", "bot", dictionary=["fewer", "few"]).to_svg()
    assert "bot is only in few" in svg and texts(svg, "word") == ["cat", "cot", "bot"]
    svg = db.ladder("boat", "cat", dictionary="few", add_drop=True).to_svg()
    assert texts(svg, "new") == ["", "", "c"]
    assert "no ladder" in cli("ladder", "cat", "boat", *options).out


def test_an_anagram_chain_marks_the_added_letter(db, add):
    add("few", "at tea late")
    assert texts(db.chains(dictionary="few", grow="anagram").to_svg(), "new") == ["", "e", "l"]
