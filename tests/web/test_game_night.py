"""An evening in Chromium: the host's page, and guests at a phone's width."""

import pytest

from tests.topics.rounds.reference import plain_standings
from tests.web.browsing import PHONE, delayed, expect, press
from tests.web.conftest import serving
from tests.web.test_guests import WITH_GUESTS

A, B = "pets/rain/lode/chum", "deal/mint/rope/club"


@pytest.fixture
def open_page(browser):
    """Each page has a browser to itself. A script's error, or a page too wide, fails the test."""
    pages, faults = [], []

    def open_page(address):
        pages.append(page := browser.new_context(viewport=PHONE).new_page())
        page.on("pageerror", lambda error: faults.append(error))
        page.set_default_timeout(120_000)
        page.goto(address)
        return page

    yield open_page
    widths = [page.evaluate("document.documentElement.scrollWidth") for page in pages]
    for page in pages:
        page.context.close()
    assert not faults and max(widths) <= PHONE["width"]


def type_board(host, board):
    host.get_by_label("a1", exact=True).focus()
    host.keyboard.type(board.replace("/", ""))
    expect(host.locator("#answer")).to_contain_text("This board holds")


def join(open_page, address, name):
    phone = open_page(address)
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(phone.locator("#news")).to_contain_text("Waiting for the host")
    return phone


def enter(phone, words, status="Saved."):
    phone.get_by_label("Your words").fill(words)
    expect(phone.locator("#saved")).to_have_text(status)


def ranking(panel):
    return [tuple(row.split()) for row in panel.locator("li").all_inner_texts()]


def test_two_rounds_with_a_correction_and_a_restart(db, open_page):
    with serving(db.path, *WITH_GUESTS) as first:
        host = open_page(first.address + "round")
        ann, bob, cy = (join(open_page, first.guests_address, n) for n in ("Ann", "Bob", "Cy"))
        host.fill("[name=match]", "Xmas")
        type_board(host, A)
        host.fill("[name=player_1]", "Mum")
        press(host, "Open to guests")
        expect(ann.locator(".guest-board")).to_have_text("PETSRAINLODECHUM")
        host.fill("[name=words_1]", "pets idol")
        enter(ann, "Pets, rain, steroidl")
        enter(bob, "lode chum rain")
        enter(cy, "3")
        press(bob, "I'm done")
        ann.reload()
        expect(ann.get_by_label("Your words")).to_have_value("Pets, rain, steroidl")
        expect(host.locator("#guests")).to_contain_text("3 words, done")
        assert "chum" not in host.inner_text("main") + ann.inner_text("main").lower()
        idle = open_page(first.address + "round")
        expect(idle.locator("[name=words_1]")).to_have_value("pets idol")
        host.fill("[name=words_1]", "pets idol zzz")
        expect(idle.locator("[name=words_1]")).to_have_value("pets idol zzz")
        asked = []
        host.on("request", lambda request: asked.append(request.url))
        with delayed(host, "**/change-open-round"):  # which must not land after the closing
            with host.expect_request("**/change-open-round"):
                host.fill("[name=words_1]", "pets i")
            host.fill("[name=words_1]", "pets idol zzz")
            press(host, "Close the round")
            assert host.input_value("[name=turn]") and "close-round" not in " ".join(asked)
        expect(idle.locator("[name=words_1]")).to_have_value("")
        idle.goto("about:blank")
        expect(bob.locator("h2")).to_have_text("Cy wins with 3 points")

        expect(host.locator("[name=player_2]")).to_have_value("Ann")
        host.fill("[name=words_2]", "pets rain steroidal")
        press(host, "Next round")
        expect(host.locator(".error")).to_contain_text("store the correction")
        press(host, "Store the correction")
        expect(ann.locator("h2")).to_have_text("Ann wins with 11 points")

        press(host, "Next round")
        expect(host.locator("[name=player_2]")).to_have_value("")
        type_board(host, B)
        press(host, "Open to guests")
        enter(ann, "deal")
        enter(bob, "mint")
        expect(cy.get_by_label("Your words")).to_be_editable()
        with host.expect_response(lambda sent: "rope" in (sent.request.post_data or "")):
            host.fill("[name=words_1]", "mint rope")

    enter(bob, "mint deal dial", "Not sent yet…")
    expect(bob.locator("#trouble")).to_contain_text("kept on this phone")
    with serving(db.path, *WITH_GUESTS) as second:
        assert second.guests_address == first.guests_address
        expect(bob.locator("#saved")).to_have_text("Saved.")
        host.goto(second.address + "round")
        expect(host.locator("[name=words_1]")).to_have_value("mint rope")
        cy.context.set_offline(True)
        enter(cy, "club", "Not sent yet…")
        press(host, "Close the round")
        expect(host.get_by_role("list", name="Rounds").locator("li")).to_have_count(2)
        cy.context.set_offline(False)
        expect(cy.locator("#late")).to_contain_text("closed before these were sent: club")

        played = [
            {"Mum": ["pets", "idol"], "Ann": ["pets", "rain", "steroidal"]}
            | {"Bob": ["lode", "chum", "rain"], "Cy": 3},
            {"Mum": ["mint", "rope"], "Ann": ["deal"], "Bob": ["mint", "deal", "dial"], "Cy": []},
        ]
        expected = plain_standings(db, [(A, "boggle", played[0]), (B, "boggle", played[1])])
        places = {(str(rank), name, str(points)) for _, name, _, _, points, rank in expected}
        for phone in (ann, bob, cy):
            expect(phone.locator("h2")).to_have_text("Mum and Bob tie with 1 point")
            assert set(ranking(phone.get_by_label("Standings"))) == places
        rows = host.locator(".match tr").all_inner_texts()[1:]
        shown = [
            (name, *map(int, (*totals, rank))) for rank, _, name, *totals in map(str.split, rows)
        ]
        assert sorted(shown) == [row[1:] for row in expected]


def test_the_page_keeps_an_evening_without_guests(db, open_page):
    with serving(db.path, "--no-browser") as first:
        host = open_page(first.address + "round")
        type_board(host, A)
        for name, value in {"player_1": "Ann", "words_1": "pets", "player_2": "Cy"}.items():
            host.fill(f"[name={name}]", value)
        host.fill("[name=score_2]", "40")
        press(host, "Add a player")
        host.fill("[name=player_3]", "Di")
        expect(host.locator("#answer li")).to_have_count(3)
        shown = ranking(host.locator("#answer"))
        host.fill("[name=player_1]", "Ane")
        press(host, "Store the round")
        expect(host.locator("#state")).to_contain_text("Stored as round 1 of Game night")
        host.fill("[name=player_1]", "Ann")
        press(host, "Store the correction")
        expect(host.locator("#state")).to_contain_text("Replaced round 1")
        press(host, "Next round")
        expect(host.locator("[name=words_1]")).to_have_value("")
        stored = "SELECT rank::TEXT, player, net_score::TEXT FROM rounds ORDER BY 1"
        assert (
            shown == db.sql(stored).rows == [("1", "Cy", "40"), ("2", "Ann", "1"), ("3", "Di", "0")]
        )
        assert [host.input_value(f"[name={n}_2]") for n in ("player", "score")] == ["Cy", ""]

    [match] = db.stored("matches").column("match")
    db.audit(B, {"Ann": "mint"}, match="other")
    with serving(db.path, "--no-browser") as second:
        host.goto(second.address + "round")
        press(host, "Open round 1")
        expect(host.locator("#answer h2")).to_have_text("Cy wins with 40 points")
        host.fill("[name=player_2]", "Cyd")
        press(host, "Store the correction")
        expect(host.locator(".match")).to_contain_text("Cyd is the champion")
        assert db.rounds(match).column("winners") == ["Cyd"]
        press(host, "Remove round 1")
        press(host, "Remove")
        expect(host.locator("[name=words_1]")).to_have_value("")
        press(host, "Open other")
        expect(host.locator("[name=words_1]")).to_have_value("mint")
        press(host, "Remove the match other")
        expect(host.locator("dialog")).to_contain_text("1 match and 1 round")
        press(host, "Remove")
        expect(host.locator("#matches")).to_be_empty()
    assert not len(db.rounds())
