"""The report in a real browser."""

import json
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WORDS = ".board:not([hidden]) .words [role=option]"


def listed(page, where=WORDS):
    return page.eval_on_selector_all(where, "all => all.map(o => o.firstChild.textContent)")


def spelled(page):
    """The letters under the corners of the line that is drawn."""
    return page.eval_on_selector(
        ".board:not([hidden]) .grid",
        """grid => grid.querySelector(".path").getAttribute("d").slice(1).split("L").map(point => {
            const [column, row] = point.split(",").map(at => Math.floor(parseInt(at) / 100))
            const cell = row * grid.viewBox.baseVal.width / 100 + column
            return grid.querySelectorAll(".face")[cell].textContent
        }).join("").toLowerCase()""",
    )


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def tab_to(page, selector):
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_choosing_a_word_draws_its_path_and_filters_narrow_the_list(view, pair):
    page = view(dictionary=pair, boards="cat/seh")
    assert listed(page) == ["heat", "cat", "eat", "sea", "the"]
    for number, word in enumerate(listed(page)):
        page.locator(WORDS).nth(number).click()
        assert spelled(page) == word and page.locator(".grid .on").count() == len(word)
    assert "only in new" in page.inner_text(".board .detail")
    assert page.locator(f"{WORDS} .mark").all_inner_texts() == ["B"]

    board = page.locator(".board")
    for typed, words in [
        (" EA", "heat eat sea"),
        ("?at", "cat eat"),
        ("*e*t", "heat eat"),
        ("(", ""),
    ]:
        board.get_by_label("Find").fill(typed)
        assert listed(page) == words.split()
    assert board.get_by_role("status").inner_text() == "0 of 5 words match"
    board.get_by_label("Find").fill("")
    board.locator("[name=owner]").select_option(label="Only in new")
    assert listed(page) == ["the"]
    board.locator("[name=owner]").select_option(label="In old")
    board.locator("[name=length]").select_option("3")
    assert listed(page) == ["cat", "eat", "sea"]

    page.locator(".difference [name=owner]").select_option(label="Only in old")
    assert listed(page, ".difference .words [role=option]") == ["act", "cats"]


def test_the_keyboard_alone_reaches_boards_filters_and_words(view, pair):
    page = view(dictionary=pair, boards=["ca/ts", "cat/seh"])
    tab_to(page, "[role=tab]")
    page.keyboard.press("ArrowRight")
    assert page.get_by_role("tab", selected=True).inner_text().startswith("cat/seh")
    tab_to(page, "[name=find]")
    page.keyboard.type("ea")
    tab_to(page, "[role=listbox]")
    for key, word in [
        ("End", "sea"),
        ("ArrowLeft", "eat"),
        ("ArrowUp", "heat"),
        ("ArrowUp", "heat"),
        ("ArrowDown", "eat"),
        ("ArrowRight", "sea"),
        ("Home", "heat"),
    ]:
        page.keyboard.press(key)
        active = page.evaluate("document.activeElement.getAttribute('aria-activedescendant')")
        assert [spelled(page)] == listed(page, f"#{active}") == [word]
    tab_to(page, ".scroller")
    tab_to(page, ".difference [role=listbox]")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_shows_the_largest_board_with_its_words(view, add, scheme):
    name = "русский" * 14
    add(name, "да еда беда обед победа победами")
    board = "/".join(["победами", "[по-][а|б]?.ббоо", *["ж" * 8] * 6])
    page = view({**PHONE, "color_scheme": scheme}, dictionary=name, boards=board)
    assert not is_too_wide(page)
    grid, words = (page.locator(part).bounding_box() for part in (".grid", ".words"))
    assert words["y"] + words["height"] - grid["y"] <= PHONE["viewport"]["height"]
    page.locator(WORDS).last.tap()
    assert page.inner_text(".detail b") == "еда"
    red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert (int(red) < 128) == (scheme == "dark")


def test_ten_thousand_words_are_all_listed_but_few_are_laid_out(view, add):
    words = ["".join(letters) for letters in product("abcdefghij", repeat=4)]
    add("many", words)
    page = view(dictionary="many", boards="??/??")
    assert listed(page) == words
    laid_out = "all => all.filter(o => o.checkVisibility({contentVisibilityAuto: true})).length"
    assert 0 < page.eval_on_selector_all(WORDS, laid_out) < 1000
    page.locator(".words").press("End")
    last, box = page.locator(WORDS).last.bounding_box(), page.locator(".words").bounding_box()
    assert page.inner_text(".detail b") == "jjjj"
    assert box["y"] < last["y"] < box["y"] + box["height"] - last["height"]
    page.get_by_label("Find").fill("abc")
    assert listed(page) == [word for word in words if "abc" in word]


def test_names_and_definitions_stay_text(view, db, add):
    name = """</script></title><b id="x">{{7*7}}'&amp;\uffff"""
    definition = """<!--<script></script><img id="x" src="x" onerror="alert(1)"> {{7*7}} &lt;"""
    entries = [{"word": word, "definition": definition} for word in ("at", "cat", "constructor")]
    Path("odd.json").write_text(json.dumps(entries))
    db.import_words("odd.json", name=name)
    add("plain", "at act")
    db.simulate(10, dictionary=name, threads=1)
    page = view(PHONE, dictionary=["plain", name], boards="ca/tx")
    page.locator(WORDS).last.tap()
    assert page.text_content(".board .definition") == definition
    assert name in page.text_content(".board .detail")
    assert name[:-1] in page.inner_text("h1") and name[:-1] in page.title()
    assert not page.locator("#x").count() and not is_too_wide(page)
    for picture in (db.score_board("ca/tx", dictionary=name), db.chains(dictionary=name)):
        drawn = ElementTree.fromstring(picture.to_svg())
        assert name[:30] in "".join(drawn.itertext()) and drawn.find(".//*[@id]") is None


@pytest.mark.parametrize(
    ("language", "words", "board", "typed", "found"),
    [
        ("el", "λόγος λόγο", "λογ/ξςο", "ΓΌΣ", "λόγος"),
        ("tr", "kır kir", "kı/ir", "KIR", "kır"),
        ("de", "öle les", "öl/es", "Ö*", "öle"),
    ],
)
def test_words_are_shown_and_found_as_spelt(view, add, language, words, board, typed, found):
    add("mine", words, fold=language)
    page = view(dictionary="mine", boards=board)
    assert sorted(listed(page)) == sorted(words.split())
    assert ("İ" in page.locator(".grid .face").all_text_contents()) == (language == "tr")
    page.get_by_label("Find").fill(typed)
    assert listed(page) == [found] and page.inner_text(".detail b") == found
