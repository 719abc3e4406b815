"""What the report holds, read from its markup."""

import html
import io
import json
import re
from pathlib import Path

import pytest

from wordsdb.topics.reports import boards as report_boards
from wordsdb.topics.reports import contents as report_contents


@pytest.fixture
def report(db):
    def report(**options):
        db.report(file := io.BytesIO(), **options)
        return file.getvalue().decode()

    return report


def data(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def text(page):
    body = re.sub(r"(?s)<(style|script).*?</\1>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())


def boards(page):
    return re.findall(r'class="rules"><code>(.*?)</code> <span>([^,]*)', page)


def test_a_new_database_gives_a_useful_page_and_stays_as_it_was(cli, db):
    before = db.path.read_bytes()
    outcome = cli("report")
    page = Path("report.html").read_text()
    assert outcome.code == 0 and not outcome.out and "Wrote report.html" in outcome.err
    assert len(data(page)["boards"][0]) > 100
    for part in ("A sample board", "sheathers", "172,823 words", "No simulation", "No search"):
        assert part in text(page)
    assert db.path.read_bytes() == before and str(db.path.parent) not in page


def test_the_same_database_gives_the_same_page_on_standard_output(cli, report, pair):
    assert cli("report", "-o", "-", "--dict", "old", "--dict", "new").out == report(dictionary=pair)


def test_the_best_stored_boards_are_shown_each_in_its_own_game(db, report, pair):
    db.score_boards(["cat/seh", "cat/sxx", "cat/xxx", "xxx/xxx", "ca/ts"], dictionary="old")
    db.score_board("he/at", dictionary="old", game="wordament")
    db.score_board("th/ex", dictionary="new")
    assert sorted(boards(report(dictionary="old"))) == [
        ("ca/ts", "boggle"),
        ("cat/seh", "boggle"),
        ("cat/sxx", "boggle"),
        ("cat/xxx", "boggle"),
        ("he/at", "wordament"),
    ]
    assert boards(report(dictionary=pair, game="wordament")) == [("he/at", "wordament")]
    assert [b for b, _ in boards(report(dictionary=pair, game="boggle", size="2x2"))] == [
        "ca/ts",
        "th/ex",
    ]


def test_given_boards_are_shown_once_in_order_and_not_stored(db, report, pair):
    page = report(dictionary=pair, boards=["he/at", "CATS", "heat"])
    assert boards(page) == [("he/at", "boggle"), ("ca/ts", "boggle")]
    assert not len(db.sql("FROM board_scores"))


@pytest.mark.parametrize("game", ["boggle", "wordament"])
def test_a_cell_is_worth_what_a_hole_there_would_lose(db, report, add, game):
    add("few", "sea seas tea teas eat eats seat the these sat set")
    rows = [["s", "e", "?"], ["[th]", "[a|e]", "s"], ["t", ".", "x"]]

    def score(hole=None):
        laid = (
            ["." if (r, c) == hole else t for c, t in enumerate(row)] for r, row in enumerate(rows)
        )
        return db.score_board(
            "/".join(map("".join, laid)), dictionary="few", game=game, store=False
        )

    page = report(dictionary="few", boards=score().board, game=game)
    worths = {name: int(worth) for name, worth in re.findall(r"(\w\d): [^<]*, worth (\d+)", page)}
    cells = [(r, c) for r in range(3) for c in range(3) if rows[r][c] != "."]
    assert worths == {f"{'abc'[c]}{r + 1}": score().score - score((r, c)).score for r, c in cells}
    assert "b3: a hole" in page and len(set(worths.values())) > 2


def test_links_that_only_one_dictionary_has_are_marked(report, pair):
    page = report(dictionary=pair)
    assert sorted(re.findall(r"<title>(\w+) is only in (\w+)", page)) == [
        ("cats", "old"),
        ("heats", "new"),
        ("wheats", "new"),
    ]
    assert page.count('class="link only') == 3


def test_differences_list_each_side(report, pair, add):
    add("twin", "at cat eat heat sea act cats wheat")
    page = report(dictionary=[*pair, "twin"])
    assert data(page)["differences"] == [
        [["act", [0]], ["the", [1]], ["cats", [0]], ["heats", [1]], ["wheats", [1]]],
        [],
    ]
    assert "3 words in B new, not in old" in text(page) and "exactly the same words" in page


def test_the_page_says_what_it_leaves_out(report, pair, monkeypatch):
    monkeypatch.setattr(report_boards, "MAX_BOARD_WORDS", 2)
    monkeypatch.setattr(report_contents, "MAX_DIFFERING_WORDS", 1)
    page = report(dictionary=pair, boards="cat/seh")
    assert [word for word, *_ in data(page)["differences"][0]] == ["act", "the"]
    assert "holds 2 of these 5 words" in text(page)
    assert len(data(page)["boards"][0]) == 2 and "the 2 highest-scoring of 5 words" in text(page)


def test_a_simulation_is_drawn_with_every_board_accounted_for(db, report, add):
    add("few", "tea eat ate sea set sat net ten one toe not ton")
    db.simulate(50, dictionary="few", seed=1, threads=1)
    summary = db.simulate(3000, dictionary="few", seed=2, threads=1)[0]
    page = report(dictionary="few")
    drawn = sum(int(n.replace(",", "")) for n in re.findall(r"([\d,]+) boards? from", page))
    assert drawn + sum(map(int, re.findall(r"leaves out the (\d+)", page))) == 3000
    assert f"{summary['mean_score']:.1f} points on average" in page
    assert "No simulation" in report(dictionary="few", size="5x5")


def test_a_board_without_words_and_a_dictionary_without_chains(report, add):
    add("long", "elephant")
    page = text(report(dictionary="long", boards="./"))
    assert "This board has no words" in page and "no two-letter words" in page


def test_bad_arguments_leave_an_earlier_report_alone(cli, db, add):
    cli("report")
    earlier = Path("report.html").read_bytes()
    cli("report", "--dict", "nope").fails("unknown dictionary", "enable")
    cli("report", "--game", "nope").fails("nope")
    cli("report", "--board", "abc").fails("board 'abc'")
    cli("report", "--size", "9x9").fails("not a size", code=2)
    cli("report", "-o", "missing/report.html").fails("cannot write")
    cli("report", "-o", db.path).fails("the database itself")
    for name in "abcdefgh":
        add(name, "at cat")
    cli("report", *(f"--dict={name}" for name in [*"abcdefgh", "enable"])).fails("1 to 8", code=2)
    assert Path("report.html").read_bytes() == earlier


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00", b"<!DOCTYPE html><title>Mine</title>See my wordsdb report."]
)
def test_a_file_of_the_users_is_replaced_only_if_it_is_named(cli, content):
    Path("report.html").write_bytes(content)
    cli("report").fails("report.html", "-o")
    assert Path("report.html").read_bytes() == content
    assert cli("report", "-o", "report.html").code == 0
    assert Path("report.html").read_bytes() != content


def test_an_earlier_report_is_replaced(cli, pair):
    assert cli("report", "--dict", "old").code == cli("report", "--dict", "new").code == 0
    assert "<title>new " in Path("report.html").read_text(encoding="utf-8")


def test_a_search_is_drawn_rising_to_its_best(db, report, pair, monkeypatch):
    options = {"dictionary": "old", "size": "2x3", "boards": 3000, "seed": 1, "threads": 1}
    db.optimize(objective="words", **options)
    best = db.optimize(**options)[0]
    page = report(dictionary="old")
    assert f"{best['score']} points in old: boggle, 2x3" in text(page)
    assert f"Search 2 found {best['board']}" in text(page)
    lines = re.findall(r'<path class="d0" d="M([^"]*)"', page)
    assert len(lines) == 2
    for line in lines:
        across, down = zip(
            *(map(float, point.split(",")) for point in line.split("L")), strict=True
        )
        assert list(across) == sorted(across) and list(down) == sorted(down, reverse=True)
    assert "No search" in report(dictionary="new")
    monkeypatch.setattr(report_contents, "_MOST_OPTIMIZATIONS", 1)
    assert "the latest 1 of 2" in text(report(dictionary="old"))


def test_words_that_grow_in_only_one_are_counted(report, pair, add, monkeypatch):
    monkeypatch.setattr(report_contents, "_MOST_GROWN_IN_ONE", 1)
    page = text(report(dictionary=pair))
    assert "2 words can be grown in B new, not in old wheats is not in old These are the" in page
    assert "1 word can be grown in A old, not in new cats is not in new" in page
    add("gap", "at heat wheat")
    assert "wheat needs eat" in text(report(dictionary=["old", "gap"]))


def test_a_boards_gains_and_losses_are_totalled(report, pair):
    page = text(report(dictionary=pair, boards="wh/ea/ts"))
    assert "From old to new, it gains 2 words (5 points) and loses 0 words (0 points)." in page


def test_the_page_says_that_other_boards_are_stored(db, report, pair):
    db.score_boards(["ca/ts", "he/at", "se/ax"], dictionary="old")
    assert "These are the best" not in report(dictionary="old")
    db.score_board("xx/xx", dictionary="old")
    assert "the best 3 of 4 stored boards; name any other" in text(report(dictionary="old"))


def test_charts_side_by_side_have_one_scale_and_named_axes(report, add):
    add("one", "at")
    add("four", "at an as ax")
    section = report(dictionary=["one", "four"]).split('<section id="dictionaries">')[1]
    small, large = map(float, re.findall(r'<rect [^>]*height="([\d.]+)"', section))
    assert large == pytest.approx(4 * small, abs=0.1)
    assert section.count(">words</text>") == section.count(">letters</text>") == 2


def test_audited_rounds_are_shown_with_their_winner(db, report, pair):
    db.audit("ca/ts", {"<b>Ann": ["cats"], "Bob": []}, dictionary="old")
    assert "&lt;b&gt;Ann</bdi> won" in report(dictionary="old")
    assert "Bob" not in report(dictionary="new")
