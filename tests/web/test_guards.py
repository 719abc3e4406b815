"""The page lets nobody else in, and nothing that it sends names a file."""

import json
import mimetypes
import os
import re
import signal
import sys
from urllib.parse import urlsplit

import pytest

from tests.conftest import UNDER_WINE, mention_of
from tests.web.conftest import ENDLESS, HOSTILE, serving
from wordsdb.web.app import create_app
from wordsdb.web.dictionaries import MAX_UPLOAD
from wordsdb.web.responses import MAX_FORM

BOARD = {"board": "cat/seh"}
POSTED = sorted(
    rule.rule[1:] for rule in create_app(None).url_map.iter_rules() if "POST" in rule.methods
)
GAME = 'name = "secret"\n[points]\n3 = 1\n'


def upload(served, route, files, **fields):
    named = [(f'name="files"; filename="{name}"', text) for name, text in files.items()]
    named += [(f'name="{name}"', text) for name, text in fields.items()]
    parts = (f"--cut\r\nContent-Disposition: form-data; {n}\r\n\r\n{text}\r\n" for n, text in named)
    body, kind = "".join([*parts, "--cut--\r\n"]).encode(), "multipart/form-data; boundary=cut"
    return json.loads(served.request(served.home + route, body, Content_Type=kind).text)


@pytest.mark.skipif(UNDER_WINE, reason="Wine does not list a process's sockets")
def test_it_listens_on_the_loopback_address_alone(served):
    listening = [tuple(c.laddr) for c in served.process.net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", served.port)]
    assert re.fullmatch(rf"http://127\.0\.0\.1:{served.port}/[\w-]{{22}}/", served.address)


def test_the_browser_gets_a_link_that_works_once_and_hides_the_key(served):
    served.wait_until((served.folder / "opened.txt").exists)
    link = urlsplit((served.folder / "opened.txt").read_text().strip())
    assert link.port == served.port and served.home.strip("/") not in link.path
    assert served.request(link.path).headers["Location"] == served.home
    assert served.request(link.path).status == 403


def test_each_start_has_a_key_of_its_own_and_may_leave_the_browser_shut(served, db):
    with serving(db.path, "--no-browser", BROWSER=str(served.folder / "browser.sh")) as second:
        assert second.request(served.home).status == 403
        assert second.request(second.home).status == 200
    assert not (db.path.parent / "opened.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_the_server_and_its_query(db):
    with serving(db.path, "--no-browser") as second:
        connection = second.send(second.home + "sql", {"query": ENDLESS})
        second.wait_until(second.process.children)
        [query] = second.process.children()
        second.process.send_signal(signal.SIGINT)
        assert second.process.wait(60) == 0
        second.wait_until(lambda: not query.is_running() or query.status() == "zombie")
        connection.close()


def test_a_view_says_who_holds_the_database(served):
    with served.held():
        os.utime(served.db.path)  # as a write would, so that the server must look again
        page = served.request(served.home + "round").text
    assert "The database is in use" in page and mention_of(os.getpid()) in page


def test_a_port_in_use_is_named(served, cli):
    refused = cli("serve", "--no-browser", "--port", served.port)
    refused.fails(str(served.port), "--port 0")
    assert "Unknown error" not in refused.err and "attempting" not in refused.err


def test_scripts_have_their_type_whatever_the_system_says(db):
    mimetypes.add_type("text/plain", ".js")
    with create_app(db).test_client().get("/web/static/request.js") as script:
        assert script.mimetype == "text/javascript"


@pytest.mark.parametrize("path", ["/", "/sql", "/web/static/request.js", "/x/", "/%C3%A9/", "/../"])
def test_nothing_is_served_without_the_key(served, path):
    for body in (None, {"query": "SELECT 1"}):
        response = served.request(path, body)
        assert response.status == 403 and served.home.strip("/") not in response.text


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "example.test"),
        ("Host", "127.0.0.1.example.test"),
        ("Host", "localhost:1@example.test"),
        ("Origin", "http://example.test"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec_Fetch_Site", "cross-site"),
        ("Sec_Fetch_Site", "same-site"),
    ],
)
def test_other_hosts_and_origins_are_refused_even_with_the_key(served, header, value):
    assert served.request(served.home, **{header: value}).status == 403
    for route in POSTED:
        assert served.request(served.home + route, BOARD, **{header: value}).status == 403


def test_its_own_origin_is_served_under_both_names(served):
    for host in (f"127.0.0.1:{served.port}", f"localhost:{served.port}"):
        own = {"Host": host, "Origin": f"http://{host}", "Sec_Fetch_Site": "same-origin"}
        assert "words" in json.loads(served.request(served.home + "board", BOARD, **own).text)


@pytest.mark.parametrize(
    "route", ["", "sql", "nowhere", "web/static/request.js", "report/static/page.css"]
)
def test_every_response_has_a_strict_policy(served, route):
    headers = served.request(served.home + route).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and headers["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize(
    "route", ["web/static/../app.py", "web/static/..%2fapp.py", "report/static/..%2fpage.py"]
)
def test_only_the_pages_own_files_are_served(served, route):
    assert served.request(served.home + route).status == 404


@pytest.mark.parametrize(
    ("field", "file", "routes"),
    [
        ("game", "game.toml", "board roll store-board best-board round puzzles store-puzzles"),
        ("common", "list.txt", "board round store-round puzzles"),
        ("dictionary", "list.txt", "board words search chains ladders compare puzzles"),
        ("avoid_list", "list.txt", "puzzles"),
        ("dice", "list.txt", "puzzles"),
    ],
)
def test_a_field_cannot_name_a_file(served, field, file, routes):
    (served.folder / "game.toml").write_text(GAME)
    for route in routes.split():
        for name in (file, str(served.folder / file)):
            answer = served.ask(route, **BOARD, words="cat", words_1="cat", **{field: name})
            assert answer["field"] == field and "choose one of" in answer["error"], route


def test_text_that_looks_like_a_files_name_is_only_text(served):
    (served.folder / "cat").write_text("heat\n")
    assert "cat" in (made := served.ask("puzzles", themes="cat", min_longest=3))["html"]
    assert json.loads(made["files"]["json"]["text"])[0]["theme"] == ["cat"]
    assert "error" in served.ask("store-puzzles", boards=str(served.folder / "cat"))
    (served.folder / "bag.txt").write_text(bag := "c 1 30\na 1 40\nt 1 50")
    assert served.ask("search", pattern="cat", dictionary="old", bag="bag.txt")["error"].startswith(
        "“Tile bag”, line 1"
    )
    assert ">120<" in served.ask("search", pattern="cat", dictionary="old", bag=bag)["html"]


def test_an_uploads_name_cannot_leave_its_folder(served):
    target = served.folder / "planted.txt"
    for name in (target.as_posix(), f"../../../../../..{target.as_posix()}", "..\\\\planted.txt"):
        assert "Import as <bdi>planted<" in upload(served, "dictionaries", {name: "cat"})["html"]
    assert "1 word " in upload(served, "dictionaries", {"..": "cat"})["html"]
    assert not target.exists()


def test_an_upload_is_read_as_the_importer_reads_it(served):
    files = {"tiny.dic": "1\ncat/S\n", "tiny.aff": "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"}
    assert "2 words would" in upload(served, "dictionaries", files, affixes="on")["html"]
    assert upload(served, "dictionaries", {"empty.txt": ""})["error"].startswith("empty.txt: ")
    assert "a .dic with its .aff" in upload(served, "dictionaries", {"tiny.aff": "x"})["error"]
    taken = upload(served, "import", {"old.txt": "dog"})
    assert taken["field"] == "replace" and "“Replace the older edition”" in taken["error"]


def test_one_field_may_fill_a_whole_form(served):
    query = "SELECT 6 * 7 -- " + "x" * (MAX_FORM - 100)
    assert "42" in served.ask("sql", query=query)["html"]
    assert "1 word would" in upload(served, "dictionaries", {"a.txt": "cat"}, unused=query)["html"]
    refused = served.request(served.home + "sql", {"query": query + "x" * 100})
    assert refused.status == 413 and "takes 1 MiB" in refused.text


def test_too_much_is_refused(served):
    assert served.request(served.home + "import", b"", Content_Length=MAX_UPLOAD + 1).status == 413
    assert served.request(served.home + "board", {"board": "a" * 2**21}).status == 413
    assert "up to 10,000" in served.ask("sql", query="SELECT 1", limit=10_001)["error"]
    assert "up to 366" in served.ask("puzzles", count=367)["error"]
    assert "up to 366" in served.ask("puzzles", themes="cat\n" * 367)["error"]


def test_users_text_stays_text(served):
    answers = [
        served.request(served.home).text,
        served.request(served.home + "dictionaries").text,
        served.ask("board", **BOARD, other=HOSTILE)["html"],
        served.ask("words", words="cat")["html"],
        served.ask("chains", dictionary=HOSTILE, start_length=3)["html"],
        served.ask("round", **BOARD, player_1=HOSTILE, words_1="cat <img")["html"],
        served.ask("sql", query="FROM dictionaries")["html"],
    ]
    assert all("&lt;img" in html and "<img src=x" not in html for html in answers)
