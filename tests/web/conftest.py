import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from tests.conftest import ROOT
from tests.report.conftest import browser  # noqa: F401
from wordsdb import WordsDB

HOSTILE = "<img src=x onerror=alert(1)>'\""
LISTS = {
    "old": "at cat eat heat sea act cats wheat cold cord card ward warm",
    "new": "at cat eat heat sea the heats wheat wheats cold cord word ward warm",
    HOSTILE: f"word,definition\ncat,{HOSTILE}\ntea,a drink\n",
}
ENDLESS = "SELECT sum(hash(range)) FROM range(10000000000000)"
NAMELESS = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
    .filter((field) => !field.labels.length && !field.ariaLabel).map((field) => field.outerHTML)"""
_VISITS = count()


class Served:
    """A real `wordsdb serve`, working in the folder of its database."""

    def __init__(self, process, path):
        self.process, self.folder, self.db = psutil.Process(process.pid), path.parent, WordsDB(path)
        self.address = process.stdout.readline().strip()
        if sys.platform == "win32" and sys.prefix != sys.base_prefix:
            [self.process] = self.process.children()  # the environment's python.exe started it
        if "--guests" in process.args:
            self.guests_address = process.stdout.readline().strip()
        self.port, self.home = urlsplit(self.address).port, urlsplit(self.address).path

    def send(self, path, body=None, **headers):
        """Starts a request, and gives its connection."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=200)
        if isinstance(body, dict):
            body, headers["Content_Type"] = urlencode(body), "application/x-www-form-urlencoded"
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, named)
        return connection

    def request(self, path, body=None, **headers):
        connection = self.send(path, body, **headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def ask(self, route, **fields):
        response = self.request(self.home + route, fields)
        assert response.status == 200, response.text
        return json.loads(response.text)

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    @contextmanager
    def querying(self):
        """Within this, a query of the SQL view has the database locked."""
        with closing(self.send(self.home + "sql", {"query": ENDLESS})):
            self.wait_until(lambda: any(map(self._has_database_open, self.process.children())))
            yield

    def _has_database_open(self, process):
        if sys.platform == "win32":  # where psutil may hang on a process that waits for a pipe
            with suppress(PermissionError), self.db.path.open("r+b"):
                return False
            return True
        with suppress(psutil.NoSuchProcess):
            return any(file.path == str(self.db.path) for file in process.open_files())

    @contextmanager
    def held(self):
        """Within this, another program is writing to the database."""
        self.db.info()
        with self.db.engine(write=True).connect():
            os.utime(self.db.path)  # as a write would, so that the server must look again
            yield


@contextmanager
def serving(path, *options, **environment):
    command = [sys.executable, "-m", "wordsdb", "serve", "--db", path, *options]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=path.parent, env=environment, **pipes) as process:
        try:
            yield (served := Served(process, path))
        finally:
            process.send_signal(signal.SIGTERM)
        served.said = process.stderr.read()
        assert "Traceback" not in served.said, served.said


def fake_browser(folder):
    """It notes the address that it is given in opened.txt."""
    if sys.platform == "win32":
        script = folder / "browser.bat"
        script.write_text("@> opened.tmp echo %~1\n@ren opened.tmp opened.txt\n")
    else:
        script = folder / "browser.sh"
        script.write_text('#!/bin/sh\necho "$1" > opened.tmp && mv opened.tmp opened.txt\n')
        script.chmod(0o700)
    return script


@pytest.fixture(scope="session")
def served(fresh_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    path = shutil.copy(fresh_database, folder / "served.duckdb")
    for name, words in LISTS.items():
        listed = folder / ("list.csv" if "," in words else "list.txt")
        listed.write_text(words if "," in words else words.replace(" ", "\n"))
        WordsDB(path).import_words(listed, name=name)
    script = fake_browser(folder)
    with serving(path, "--port", "0", BROWSER=str(script), WORDSDB_WAIT="0.2") as server:
        yield server


@pytest.fixture
def lend(served):
    """Adds a dictionary to the served database, as a command would, for this test alone."""
    before = set(served.db.dictionaries()["name"])

    def lend(name, words, **options):
        (path := served.folder / "lent.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
        served.db.import_words(path, name=name, **options)

    yield lend
    for name in set(served.db.dictionaries()["name"]) - before:
        if "@" not in name:
            served.db.remove(name)


@pytest.fixture(scope="module")
def tab(browser):  # noqa: F811
    """Any error in its console, and any dialog of the browser's own, is a fault."""
    page, faults = browser.new_page(reduced_motion="reduce"), []
    page.set_default_timeout(120_000)
    page.on("console", lambda said: said.type == "error" and faults.append(said.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.accept()))
    return page, faults


@pytest.fixture
def visit(tab, served):
    """Opens a view. As it is left, it must fit a phone and have a name for each field."""
    from tests.web.browsing import settled  # which needs Playwright

    page, faults = tab

    visited = []

    def leave():
        page.set_viewport_size({"width": 320, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert page.evaluate(NAMELESS) == []

    def visit(address, window=None):
        if visited:
            leave()
        visited.append(address)
        page.set_viewport_size(window or {"width": 1280, "height": 800})
        # A new query loads the view afresh. Going by about:blank would cost two new processes.
        view, _, state = address.partition("#")
        page.goto(f"{served.address}{view}?{next(_VISITS)}#{state}")
        return settled(page)

    faults.clear()
    yield visit
    leave()
    assert not faults
