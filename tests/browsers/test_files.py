"""The report and a published puzzle, which work without `wordsdb serve`."""

import datetime
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.report.site_players import BOGGLE, day_of, served
from tests.web.conftest import LISTS
from wordsdb.report.site import site_files, write_site

WORDS = ".board:not([hidden]) .words [role=option]"


def test_the_report(window, db, add):
    for name in ("old", "new"):
        add(name, LISTS[name])
    db.simulate(200, dictionary=["old", "new"], seed=1)
    db.audit("cat/seh", {"Ann": ["cat", "heat"], "Bob": ["cat"]}, dictionary="old", match="Xmas")
    db.report("report.html", dictionary=["old", "new"], boards=["ca/ts", "cat/seh"])
    window.open(Path("report.html").resolve().as_uri())
    window.click("[role=tab]")
    window.keys(Keys.ARROW_RIGHT)
    window.click(WORDS, "sea")
    window.expect(".board .grid .step:not(:empty)", list("312"))
    window.keys(Keys.HOME)
    window.expect(".board .detail b", ["heat"])
    window.fill(".board:not([hidden]) [name=find]", "?at")
    window.expect(WORDS, ["cat", "eat"])
    window.look("report")
    window.fill(".difference [name=find]", "w*")
    window.expect(".difference [role=option]", "wheats")


@pytest.mark.parametrize("is_served", [True, False], ids=["server", "disk"])
def test_a_published_puzzle_is_played_to_its_end(window, tmp_path, is_served):
    today = datetime.date.today()
    past = day_of(str(today - datetime.timedelta(2)), "dog/sre", "dog gore")
    meanings = {"cat": "a pet"}
    last = day_of(str(today), "cat/seh", "cat eat heat sea", "eth", meanings=meanings, number=2)
    write_site(tmp_path / "site", site_files("Daily", [past, last], BOGGLE, None))

    def tiles(word):
        return [f"#board [aria-label^={letter.upper()}]" for letter in word]

    with served(tmp_path) as host:
        window.open(f"{host}site/" if is_served else (tmp_path / "site/index.html").as_uri())
        window.expect("#tally", ["0 of 4 words"])
        window.drag(tiles("cat"))
        window.expect("#verdict", "cat: Found!")
        window.keys("HEAX", Keys.BACKSPACE, "T", Keys.ENTER)
        window.expect("#verdict", "heat: Found")
        for tile in tiles("ethh"):
            window.drag([tile])
        window.expect("#verdict", ["eth: Bonus word!"])
        window.press("Hints")
        window.press("Turn the board")
        window.look("site")

        window.reload()
        window.expect("#tally", ["2 of 4 words"])
        window.click("[data-word=cat]")
        window.expect("#sense", ["a pet"])
        window.look("site-meaning")
        window.keys(Keys.ESCAPE)
        window.fill("#word", "eat" + Keys.ENTER)
        window.fill("#word", "sea" + Keys.ENTER)
        window.expect("#result", "4/4 words")
        window.press("Copy")
        window.expect("#copied", "Copied")
        window.look("site-solved")
        window.press("Close")
        window.press("Archive")
        window.find("#calendar .solved")
        window.look("site-archive")
        window.press("Close")
        window.click("#yesterday")
        window.expect("#words .missed span:first-child", ["dog", "gore"])
