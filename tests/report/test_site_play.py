"""The game of a site, played in a browser on a phone's screen."""

import random
from pathlib import Path

import pytest
from reference import paths_of, random_words

from tests.report.site_players import BOGGLE, Player, day_of, rich_day, served
from wordsdb.game.game_files import game_from, load_game
from wordsdb.report.site import site_files, trial_page, trial_policy, write_site

# C A T   0 1 2
# S E H   3 4 5
REQUIRED = "cat eat heat sea the"
PAST = day_of("2027-01-01", "dog/sre", "dog gore", "ergo")
TODAY = day_of("2027-01-02", "cat/seh", REQUIRED, "eth", meanings={"cat": "<b>a pet"}, number=2)
LATER = day_of("2027-01-05", "pin/ste", "pin pine", number=3)
NOON = "2027-01-02T12:00:00+13:00"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def publish(*days, folder="site", game=BOGGLE, language=None):
    write_site(Path(folder), site_files("Daily", days, game, language))


@pytest.fixture(scope="module")
def phone(browser):
    """One for all tests, since it is slow to make. Each test's site has its own progress."""
    return Player(browser, timezone_id="Pacific/Auckland", reduced_motion="reduce")


@pytest.fixture
def host(tmp_path):
    with served(tmp_path) as address:
        yield address


@pytest.fixture
def player(phone, host, tmp_path):
    """Any error fails the test, and so does a request for what is not the test's own."""
    phone.faults.clear()
    phone.requests.clear()
    phone.page.clock.set_system_time(NOON)
    yield phone
    phone.page.goto("about:blank")
    assert not phone.faults
    assert not [url for url in phone.requests if not url.startswith((host, tmp_path.as_uri()))]


def on_disk(folder="site"):
    return Path(folder, "index.html").resolve().as_uri()


@pytest.mark.parametrize("is_served", [True, False], ids=["server", "disk"])
def test_a_puzzle_is_played_to_its_end_by_touch(player, host, is_served):
    publish(PAST, TODAY, LATER)
    address = f"{host}site/" if is_served else on_disk()
    player.open(address)
    assert player.text("#dateline") == "#2 · Saturday, January 2"
    for word in TODAY.puzzle.required:
        assert player.swipe(TODAY.puzzle.paths[word]).startswith(f"{word}: Found")
    player.page.clock.run_for(1000)
    assert player.page.is_visible("#share.solved")
    assert player.text("#result").splitlines() == [
        "Daily #2",
        "5/5 words · no hints",
        "🟩🟩🟩🟩🟩 3 letters",
        "🟩🟩🟩🟩🟩 4 letters",
        *[address] * is_served,
    ]
    folder = address.removesuffix("index.html")
    asked = {url.removeprefix(folder).split("?")[0] or "index.html" for url in player.requests}
    assert asked == {"index.html", "game.css", "game.js", "calendar.js", "days/2027-01-02.js"}


def test_verdicts_hints_meanings_and_other_days(player, host):
    publish(PAST, TODAY, LATER)
    page = player.page
    player.open(f"{host}site/")
    assert not page.is_visible("#answers")
    assert player.swipe([0, 1, 5, 1, 2]) == "cat: Found!"  # back from H
    assert player.swipe([0, 2]) == "cat: Already found"  # one quick stroke
    assert player.swipe([0, 1]) == "ca: Too short: 3 letters or more"
    # From E to T, well to one side of the diagonal, after a stray tap on S.
    (ex, ey), (tx, ty), h = player.centres([4, 2, 5])
    player.tap([3])
    astray = (ex + 0.7 * (tx - ex), ey + 0.3 * (ty - ey))
    assert player.drag([(ex, ey), astray, (tx, ty), h]) == "eth: Bonus word!"
    assert player.tap([3, 4, 1, 1]) == "sea: Found! 3 to go"

    assert player.flick(2, 0) == "tac: Not in this puzzle’s word list"
    page.tap("#hints")  # which a browser may take as stopping the flick
    player.press("#letter")
    assert player.text("#tried") == "e••"
    player.open(f"{host}site/")
    assert player.texts("#tally, #lengths button > b") == ["2 of 5 words", "2/4", "0/1"]
    assert player.texts("#words button") == ["cat", "e••", "sea", "eth"]
    assert player.tiles()[:4] == ["C, spent", "A, starts 0, in 2", "T, starts 1, in 3", "S, spent"]
    assert page.locator("#board .tile.spent").count() == 2
    player.press("[data-word=cat]")
    page.locator("#sense", has_text="<b>a pet").wait_for()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("#meaning .round", "#open-share", "#copy")
    page.locator("#copied", has_text="Copied").wait_for()
    assert "2/5 words · +1 bonus · 2 hints" in page.evaluate("navigator.clipboard.readText()")

    player.press("#share .round", "#yesterday")
    page.locator("[data-word=gore]").wait_for()
    assert player.texts("#words .missed span:first-child") == ["dog", "gore", "ergo"]
    player.press("#open-archive")
    assert player.texts("#calendar a") == ["1", "2"]
    assert player.texts("#calendar .begun") == ["2"]


def test_the_day_is_the_players_own(player):
    publish(PAST, TODAY, LATER)
    # In Auckland, it is an hour to midnight on the last day of 2026.
    player.page.clock.set_system_time("2026-12-31T10:00:00Z")
    page = player.page
    player.open(f"{on_disk()}#2027-01-02/answers")
    assert player.text("#notices") == "The first puzzle comes tomorrow."
    assert not page.is_visible("main")

    page.clock.fast_forward("02:00:00")
    page.locator("#dateline", has_text="#1").wait_for()
    assert "is not out" in player.text("#notices")
    assert not player.texts("#words button")
    page.evaluate("history.replaceState(null, '', location.pathname)")
    player.swipe([0, 1, 2])

    page.clock.fast_forward("24:00:00")
    page.locator("#notices", has_text="A new puzzle is out").wait_for()
    assert player.text("#tally") == "1 of 2 words"
    player.press("#notices button")
    page.locator("#dateline", has_text="#2").wait_for()

    page.clock.fast_forward("24:00:00")
    page.locator("#notices", has_text="The next puzzle comes on Tuesday, January 5").wait_for()
    assert not page.is_visible("#answers")
    page.clock.fast_forward(5 * 86_400_000)
    page.locator("#notices", has_text="This is the last puzzle").wait_for()
    player.press("#answers")
    assert player.texts("#words .missed span:first-child") == ["pin", "pine"]


def test_progress_outlasts_changes_and_keeps_to_its_site(player, host):
    publish(TODAY)
    publish(TODAY, folder="other")

    def tally(path="site/"):
        player.open(host + path)
        return player.text("#tally"), player.texts("#words button")

    tally()
    for word in ("cat", "sea", "eth"):
        player.type(word)
    assert tally("other/") == ("0 of 5 words", [])
    publish(day_of("2027-01-02", "cat/seh", "cat eth", "heat"))
    assert tally("site/index.html") == ("2 of 2 words", ["cat", "eth"])
    assert player.type("sea") == "sea: Not in this puzzle’s word list"
    publish(day_of("2027-01-02", "cat/dog", "cat dog"))
    assert tally() == ("0 of 2 words", [])
    publish(TODAY)
    player.page.evaluate("location.hash = '2027-01-02'")
    player.page.locator("[data-word=sea]").wait_for()
    assert player.texts("#words button") == ["cat", "sea", "eth"]

    player.page.add_init_script(
        """if (location.search === "?blocked")
            Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })"""
    )
    tally("site/?blocked")
    assert player.type("the") == "the: Found!"
    assert "not saving" in player.text("#notices")


def test_a_trial_is_played_by_keys_and_mouse_and_keeps_nothing(player, host):
    address = f"{host}trial"
    page, keys = player.page, player.page.keyboard
    html = trial_page("Daily", TODAY._replace(date=LATER.date), BOGGLE, None)
    headers = {"Content-Security-Policy": trial_policy(), "Content-Type": "text/html"}
    page.route(address, lambda route: route.fulfill(body=html, headers=headers))
    page.goto(address)
    page.locator("main").wait_for()

    keys.type("HEAX")
    keys.press("Backspace")
    assert page.locator("#board .on").count() == 3
    keys.type("T\n")
    assert player.text("#verdict") == "heat: Found the last with 4 letters!"
    keys.type("dog\n")
    assert player.text("#verdict") == "dog: Not on this board"

    page.get_by_role("grid").get_by_role("button", name="C").focus()
    for key in "Space ArrowRight Space ArrowDown Space Backspace ArrowUp ArrowRight Space".split():
        keys.press(key)
    assert player.texts("#spoken") == ["c a t"]
    keys.press("Enter")
    assert player.text("#verdict") == "cat: Found! 3 to go"

    before = player.centres([3, 4, 1])
    player.press("#turn")
    start, *rest = player.centres([3, 4, 1])
    assert start != before[0]
    page.mouse.move(*start)
    page.mouse.down()
    for centre in rest:
        page.mouse.move(*centre)
    page.mouse.up()
    assert player.text("#verdict") == "sea: Found! 2 to go"
    assert page.evaluate("localStorage.length") == 0
    page.unroute(address)  # a route turns the cache off


def test_other_alphabets_and_tiles(player):

    board = "[re-]q?/[a|o]t[-ing]/ÖLE/λογ"
    day = day_of("2027-01-02", board, "quit quat quot Öle λόγ", language="de")
    publish(rich := rich_day("2027-01-01"), day, language="de")
    player.open(on_disk())
    assert player.type("ölé").startswith("Öle: Found")
    assert player.type("OELE") == "Öle: Already found"
    assert player.swipe([9, 11]).startswith("λόγ: Found")
    assert player.swipe([1, 3, 4]).startswith("quat: Found")
    assert player.swipe([1, 3, 4]).startswith("quot: Found")
    assert player.swipe([1, 2, 4]).startswith("quit: Found")
    assert player.swipe([3, 0]) == ""  # nothing comes before Re-

    player.press("#open-archive", "#calendar a")
    player.page.locator("#dateline", has_text="January 1").wait_for()
    player.type("hid")
    player.press("#explain")
    player.page.locator("#sense", has_text=rich.meanings["hid"]).wait_for()


def test_hints_count_every_path_that_the_reference_finds(player):
    dice = random.Random(1)
    game = game_from({"points": {"3": 1}, "wrap": True, "neighbours": "knight"}, "odd")
    tiles = [*"abcdefgh" * 3, ".", "?", "[ab]", "[a|cd]", "[e-]", "[-f]"]
    board = "/".join("".join(dice.choices(tiles, k=8)) for _ in range(8))
    day = day_of("2027-01-02", board, " ".join(random_words(dice, "abcdefgh", 40)), game=game)
    publish(day, game=game)
    player.open(on_disk())
    word = max(day.puzzle.required, key=len)
    path = day.puzzle.paths[word]
    assert "Found" in player.tap([*path, path[-1]])
    player.press("#hints")

    left = set(day.puzzle.required) - set(player.texts("#words button"))
    paths = [list(paths_of(word, day.puzzle.board, game)) for word in left]
    for cell, label in enumerate(player.tiles()):
        starts = sum(any(path[0] == cell for path in ways) for ways in paths)
        uses = sum(any(cell in path for path in ways) for ways in paths)
        assert label.endswith(f", starts {starts}, in {uses}" if uses else ("spent", "Hole"))
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_hexagon_is_swiped_turned_and_played_by_keys(player, host):
    # . A B     . 1 2
    #  C D E     3 4 5
    # . F G     . 7 8
    game = load_game("hex-boggle")
    publish(day_of("2027-01-02", ".ab/cde/.fg", "badge cab bed bdf cde fge", game=game), game=game)
    player.open(host + "site/")
    assert player.swipe([2, 1, 4, 8, 5]).startswith("badge: Found")
    assert player.flick(2, 7).startswith("bdf: Found")
    before = player.centres([2, 5, 8])

    player.press("#turn")
    for centre, place in zip(player.centres([1, 2, 5]), before, strict=True):
        assert centre == pytest.approx(place, abs=1.5)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    assert player.swipe([3, 1, 2]).startswith("cab: Found")
    assert player.tap([3, 4, 5, 5]).startswith("cde: Found")
    # The rows now read C A, F D B, G E.
    player.page.locator("[data-cell='2']").focus()
    for key in ("Space", "ArrowDown", "Space", "ArrowUp", "Space", "Enter"):
        player.page.keyboard.press(key)
    assert player.text("#verdict").startswith("bed: Found")
