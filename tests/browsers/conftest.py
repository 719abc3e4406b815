"""The page, the report and a published puzzle, in Firefox and in WebKitGTK.

    pytest -n0 tests/browsers --other-browsers

Without that flag this folder is not collected. With it, these must be installed:

    apt-get install firefox-esr webkit2gtk-driver xvfb
    pip install -e '.[test,browsers]'
    geckodriver, on PATH: conda-forge has it, and so does Mozilla

To keep a picture of each view, at a desktop's width and a phone's, name a folder in SCREENSHOTS.
"""

import shutil

import pytest

from tests.browsers.drivers import STARTERS
from tests.browsers.window import Window
from tests.web.conftest import LISTS, serving
from wordsdb import WordsDB


@pytest.fixture(scope="session", params=STARTERS)
def browser(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with STARTERS[request.param](folder) as browser:
        yield browser


@pytest.fixture
def window(browser):
    """Any error of a script fails the test."""
    browser.new_errors()
    yield (window := Window(browser))
    window.leave()
    assert window.faults + browser.new_errors() == []


@pytest.fixture(scope="session")
def served(browser, fresh_database, tmp_path_factory):
    """Each browser has a server and a database of its own."""
    folder = tmp_path_factory.mktemp("served")
    db = WordsDB(shutil.copy(fresh_database, folder / "served.duckdb"))
    for name in ("old", "new"):
        (listed := folder / f"{name}.txt").write_text(LISTS[name].replace(" ", "\n"))
        db.import_words(listed)
    options = ("--port", "0", "--no-browser", "--guests", "--host", "127.0.0.1")
    with serving(db.path, *options) as server:
        yield server
