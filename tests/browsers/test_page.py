"""Every view of `wordsdb serve`."""

import re

from selenium.webdriver import Keys

from tests.browsers.window import PHONE, eventually

WORDS = ".words [role=option]"
BOARD = "[name=board]"


def cell(name):
    return f"#tray [aria-label={name}]"


def test_tiles_are_typed_corrected_and_pasted(window, served):
    window.open(served.address)
    window.find(WORDS)
    window.press("Clear")
    window.keys("petsrainlodechxx", Keys.BACKSPACE, Keys.BACKSPACE, "um")
    window.expect_value(BOARD, "pets/rain/lode/chum")
    expected = served.db.score_board("pets/rain/lode/chum", store=False)
    window.expect("#score", [f"{expected.score:,}"])
    window.click(WORDS, "steroidal")
    eventually(lambda: len(window.texts(".tile.on")) == len("steroidal"))
    window.look("board")

    window.click(cell("b2"))
    window.keys("ee", Keys.ARROW_DOWN, "x", Keys.HOME, "p", Keys.END, "mn")
    window.expect_value(BOARD, "pets/reen/lodx/chun")
    window.click(cell("d4"))  # which has the focus already
    window.keys("k")
    window.expect_value(BOARD, "pets/reen/lodx/chuk")
    eventually(lambda: window.driver.current_url.endswith("chuk"))
    window.reload()
    window.expect_value(cell("d4"), "k")

    window.open(served.address + "#board=cat/seh&dictionary=old")
    window.expect(WORDS, ["heat", "cat", "eat", "sea"])
    window.click(cell("a1"))
    window.keys("[wh]e[a|o]..t")
    window.expect(WORDS, ["wheat", "eat"])
    window.keys("7")
    window.expect(".error", "'7' is not a tile")
    window.look("board-error")

    window.fill("[name=find]", "cat/seh")
    window.control("a")
    window.control("x")
    window.click(cell("b1"))
    window.control("v")
    window.expect_value(BOARD, "cat/seh")
    window.choose("[name=other]", "new")
    window.expect("#state", "+1 point, 1 word gained")
    window.click(cell("a2"))
    window.keys(Keys.ENTER)
    window.expect(WORDS, ["sea"])
    window.press("Store")
    window.expect("#state", "Stored")
    window.press("Stored")
    window.expect("#answer", "cat/seh")
    window.look("stored")
    window.driver.back()
    window.expect(WORDS, ["sea"])

    window.open(served.address + "#board=../..")
    window.click(cell("a1"))
    window.keys("éжλÖ")
    window.expect_value(BOARD, "éж/λÖ")


def test_hexagons_are_typed_into(window, served):
    window.open(served.address + "#board=.ca/eet/.sx&dictionary=old&game=hex-boggle")
    window.expect(WORDS, ["cat", "eat", "sea"])
    window.click(cell("a2"))
    window.keys("h")
    window.click(WORDS, "heat")
    window.expect_value(BOARD, ".ca/het/.sx")
    window.look("hexagons")


def test_the_best_board_is_searched_for(window, served):
    window.open(served.address + "#board=abc/def/ghi")
    window.find(WORDS)
    window.press("Find the best board")
    window.expect("#searching", "Best of")
    eventually(lambda: re.fullmatch(r"\d{3}", window.texts("#score")[0]))
    window.press("Stop")
    window.find("button", "Find the best board")


def test_words_are_looked_up_searched_grown_and_judged(window, served):
    window.open(served.address + "words")
    window.find("[name=words]")  # which takes the focus as it appears
    window.keys("heat")
    window.expect("#state", "heat is in new. heat is in old.")
    window.look("words")

    window.press("Search")
    window.choose("[name=dictionary]", "new")
    window.fill("[name=pattern]", "*s")
    window.expect("tbody th", ["wheats", "heats"])
    window.look("search")
    window.press("Download CSV")
    eventually(lambda: any(b"wheats" in one.read_bytes() for one in window.browser.downloads()))

    window.open(served.address + "chains#dictionary=new")
    window.expect(".node.leaf .word", ["wheats"])
    window.look("chains")
    window.open(served.address + "ladders#dictionary=old&start=cold")
    window.fill("[name=end]", "warm")
    window.expect(".node .word", "cold cord card ward warm".split())
    window.look("ladders")

    window.open(served.address + "judge#dictionary=old")
    window.fill("[name=words]", "Wheat, cat" + Keys.ENTER)
    window.expect(".bench", "Yes, acceptable in old")
    window.control("z")
    window.expect_value("[name=words]", "")
    window.look("judge")
    window.press("Full screen")
    window.expect(".banner", "old")
    window.keys("heats cat", Keys.TAB)
    window.expect(".bench", "No, not acceptable in old")
    window.keys(Keys.ESCAPE)
    window.find("a", "Look up")


def test_a_list_is_imported_compared_queried_and_removed(window, served):
    (listed := served.folder / "Club.txt").write_text("at\ncat\nscat\nλόγος\nit's\n", "utf-8")
    window.open(served.address + "dictionaries")
    window.find(".drop")
    window.driver.find_element("name", "files").send_keys(str(listed))
    window.expect("#state", "4 words would be taken")
    window.look("dictionaries")
    window.press("Import as club")
    window.expect("#state", "Imported 4 words as club")

    window.open(served.address + "compare#dictionary=old")
    window.choose("[name=other]", "club")
    window.expect("#state", "+2 only in B club")
    window.look("compare")

    window.press("SQL")
    window.press("Find the longest palindromes")
    eventually(lambda: len(window.texts("tbody tr")) == 5)
    window.look("sql")
    window.fill("[name=query]", "SELECT count(*) FROM words WHERE dictionary = 'club'")
    window.control(Keys.ENTER)
    window.expect("tbody tr", ["4"])

    window.press("Dictionaries")
    window.click("[aria-label^=Remove][aria-label$=club]")
    window.find("dialog .stop:enabled")
    window.look("removal")
    window.click("dialog .stop")
    window.expect("#state", "Removed")
    assert "club" not in served.db.dictionaries()["name"]


def test_puzzles_become_a_set(window, served):
    window.open(served.address + "puzzles#seed=1")
    window.fill("[name=themes]", f"snow{Keys.ENTER}frost")
    window.press("Make puzzles")
    window.expect("#state", ["2 puzzles"])
    window.look("puzzles")
    window.press("Make a set…")
    window.fill("dialog [name=set]", "winter")
    window.look("new-set")
    window.click("dialog .primary")
    window.expect("#answer h2", ["winter"])
    window.look("set")
    window.click(".days a")
    struck = served.db.puzzle_set("winter", 1)[0]["required"][0]
    window.press(struck)
    window.choose("dialog select", "strike")
    window.press("Change")
    window.expect(".struck button", [struck])
    window.look("day")

    window.open(served.address + "trial?set=winter&number=1")
    window.find("#board")
    window.keys("snow", Keys.ENTER)
    window.expect("#words button", "snow")


def test_a_guest_joins_a_round(window, served):
    window.resize(PHONE)
    window.open(served.guests_address)
    window.fill("[name=name]", "Ann" + Keys.ENTER)
    window.expect("#news", "Waiting for the host")

    window.open(served.address + "round")
    window.click(cell("a1"))
    window.keys("petsrainlodechum")
    window.expect("#answer", "This board holds")
    window.fill("[name=player_1]", "Mum")
    window.press("Open to guests")
    window.find("button", "Close the round")

    window.open(served.guests_address)
    window.fill("[name=words]", "pets, steroidal")
    window.expect("#saved", ["Saved."])
    window.look("guest")

    window.open(served.address + "round")
    window.expect("#guests", "2 words")
    window.fill("[name=words_1]", "pets idol zzz")
    window.press("Close the round")
    window.expect("#answer", "Ann wins with 11 points")
    window.expect_value("[name=words_1]", "pets idol zzz")
    window.look("round")
