"""Hexagons on the page, and on a guest's phone."""

import pytest

from tests.web.browsing import expect, field, words
from wordsdb.web.guest_app import create_guest_app

CENTRES = """(all) => all.map((one) => one.getBoundingClientRect())
    .flatMap((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def test_each_field_lies_on_its_hexagon_and_follows_the_game(visit):
    page = visit("#board=.ca/eet/.sx&dictionary=old&game=hex-boggle")
    fields, tiles = page.locator(".cells input"), page.locator(".picture :is(.tile, .hole)")
    assert words(page) == ["cat", "eat", "sea"]
    assert fields.evaluate_all(CENTRES) == pytest.approx(tiles.evaluate_all(CENTRES), abs=1)

    # The top point of a2 reaches up between a1 and b1.
    box = field(page, "a2").bounding_box()
    field(page, "a2").click(position={"x": box["width"] / 2, "y": 6})
    page.keyboard.type("h")
    expect(page.get_by_role("option", name="heat")).to_have_count(1)
    page.get_by_role("option", name="heat").click()
    expect(page.locator(".picture .path")).to_have_attribute("d", "M100,145L200,145L250,58L300,145")

    page.select_option("[name=game]", "boggle")
    expect(page.locator(".picture rect")).to_have_count(9)
    assert fields.evaluate_all(CENTRES) == pytest.approx(tiles.evaluate_all(CENTRES), abs=1)


def test_guests_are_sent_hexagons(db):
    night = db.game_night()
    night.start()
    night.open_round(".ab/cqe/.fg", {}, match="Xmas", game="hex-boggle")
    phone = create_guest_app(db).test_client()
    news = phone.post("/join", data={"key": "a" * 32, "name": "Ann"}).json["html"]
    assert news.count('<path class="tile"') == 7 and ">Qu</text>" in news
