"""In Chromium: all that is stored can be listed, opened and removed."""

from tests.web.browsing import downloaded, error, expect, field, press, said, settled
from tests.web.conftest import HOSTILE


def confirm(page, action):
    page.get_by_role("dialog").get_by_role("button", name=action).click()


def test_a_dictionary_is_renamed_restored_downloaded_and_removed(visit, served, lend):
    lend("team", "cat")
    lend("team", "cat eat sea", replace=True)
    served.db.score_board("cat/seh", dictionary="team")
    page = visit("dictionaries")
    press(page, "Rename team")
    field(page, "New name").fill("old")
    confirm(page, "Rename")
    assert "already a dictionary 'old'" in error(page)
    field(page, "New name").fill(name := f"{HOSTILE}2")
    page.keyboard.press("Enter")
    assert downloaded(page, f"Download {name}") == "cat\neat\nsea\n"
    page.get_by_text("1 older edition").click()
    press(page, f"Restore {name}@1")
    expect(page.get_by_role("button", name=f"Restore {name}@2")).to_be_visible()
    assert downloaded(page, f"Download {name}") == "cat\n"
    press(page, f"Remove {name}")
    expect(page.get_by_role("dialog")).to_contain_text("This removes 2 editions and 1 board,")
    confirm(page, "Cancel")
    assert name in served.db.dictionaries()["name"]
    press(page, f"Remove {name}")
    confirm(page, "Remove")
    expect(page.locator("#listed")).not_to_contain_text(name)
    assert name not in served.db.dictionaries()["name"]
    assert page.get_by_role("button", name="Remove enable").count() == 0


def test_boards_and_what_found_them_are_listed_opened_and_removed(visit, served, lend):
    lend("few", "cat cats act acts scat")
    small = {"dictionary": "few", "size": "2x2"}
    best = served.db.prove(**small)[0]["board"]
    [proof] = served.db.stored("proofs", dictionary="few")["proof"]
    served.db.prove(fixed=(pins := f"{best[:-1]}?"), **small)  # not about the whole size
    search = served.db.optimize(boards=200, keep=1, **small)[0]["search"]
    simulation = served.db.simulate(50, dice="letters", seed=1, **small)[0]["simulation"]
    page = visit("#board=cat/xyz&dictionary=few")
    press(page, "Store")
    assert said(page).startswith("Stored")
    page.get_by_role("link", name="Stored").click()
    settled(page).select_option("[name=dictionary]", "few")
    assert f"No board that fits {pins} has more" in settled(page).inner_text("#answer")
    page.get_by_role("link", name=f"Proven best, by proof {proof}").click()
    assert said(page).startswith("Proof ") and page.inner_text(".tiles-text") == best
    page.go_back()
    page.get_by_role("link", name=f"Simulation {simulation}").click()
    assert "Likeliest words" in settled(page).inner_text("#answer")
    page.get_by_role("link", name="All that is stored").click()
    page.get_by_role("link", name=f"Search {search}").click()
    assert said(page) == f"Search {search}: 1 board"
    page.go_back()
    page.get_by_role("link", name="cat/xyz").last.click()
    expect(page.locator("#score")).to_have_text("1")
    page.go_back()
    press(page, f"Remove the board {best}")
    expect(page.get_by_role("dialog")).to_contain_text("remove that proof first")
    confirm(page, "Cancel")
    for what, gone in [
        (f"simulation {simulation}", "1 simulation"),
        (f"proof {proof}", "1 proof"),
        (f"proof {proof + 1}", "1 proof"),
        (f"the board {best}", "1 board and 1 search"),
    ]:
        press(page, f"Remove {what}")
        expect(page.get_by_role("dialog")).to_contain_text(f"This removes {gone},")
        confirm(page, "Remove")
        expect(page.locator("#state")).to_have_text(f"Removed {gone}.")
    assert served.db.stored("boards", dictionary="few")["board"] == ["cat/xyz"]
    assert page.locator("h2").all_text_contents()[-1] == "Boards, the latest first"
