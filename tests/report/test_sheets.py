"""The study sheets, on the screen and on paper."""

from pathlib import Path

import pytest

from wordsdb.topics.reports import sheets as report_sheets

SHEETS = ".sheet:visible"


@pytest.fixture
def editions(add):
    add(
        "old",
        ["at\tin", "cat\tpet", "bat\t<b>club</b>", "bats\tclubs", "nastier\tworse"],
        column="1",
    )
    new = "at cat cats eat qi qis nastier retains stainer pizzazz entrails retrains"
    add("new", [f"{word}\tsome {word}" for word in new.split()], column="1")
    return ["old", "new"]


def lines(page):
    texts = (sheet.locator("li").all_text_contents() for sheet in page.locator(SHEETS).all())
    return [[line.strip() for line in sheet] for sheet in texts]


def test_the_sheets_list_what_changed(view, editions):
    page = view(dictionary=editions, boards="ca/ts")
    assert lines(page) == [
        ["qis some qi", "eat some eat", "qis some qis", "cats some cats"],
        ["bats <b>club</b>", "bats clubs"],
        ["eat", "cats"],
        ["bat"],
        ["2 aeinrst retains stainer", "4 aipzzzz pizzazz"],
        ["1 aeilnrst entrails", "2 aeinrrst retrains"],
    ]
    assert page.locator("#sheet-1-3 b").all_text_contents() == ["at", "cat"]
    Path("bag.txt").write_text("a 9 1\ni 9 1\np 9 1\nz 9 1")
    page = view(dictionary=editions, boards="ca/ts", bag="bag.txt")
    assert lines(page)[4][0] == "1 aipzzzz pizzazz"


def test_a_sheet_prints_alone_and_says_what_it_leaves_out(view, editions, monkeypatch):
    monkeypatch.setattr(report_sheets, "MAX_SHEET_LINES", 1)
    page = view(dictionary=editions, boards="ca/ts")
    page.evaluate("window.print = () => {}")
    page.get_by_label("Print: New words of 7").click()
    page.emulate_media(media="print")
    assert lines(page) == [["2 aeinrst retains stainer"]]
    assert page.inner_text("body").startswith("New words of 7 letters")
    assert "the first 2 of 3 words" in page.inner_text("body")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator(SHEETS).count() == 6
