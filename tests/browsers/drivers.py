"""Starts each browser, with nothing of its own to fetch or to report."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")  # or Selenium may fetch a driver

QUIET_FIREFOX = {
    "network.dns.disabled": True,  # so that no named host can be reached, whatever is left on
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}
# Or the window could not be as narrow as a phone.
NARROW_TOOLBAR = (
    "* { min-width: 0; padding: 0; margin: 0; border-width: 0 } label { font-size: 2px }"
)
# Firefox logs the errors of a page. WebKit, while it is driven, logs none.
ERROR = re.compile(r"JavaScript error: (?:http|file):.*")


class Browser:
    def __init__(self, name, driver, folder):
        self.name, self.driver, self._folder = name, driver, folder
        self._log, self._seen = folder / "log", 0
        driver.command_executor.client_config.timeout = 60  # or a hung browser is awaited for ever

    def downloads(self):
        return list(self._folder.rglob("*.csv"))

    def photograph(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(path)

    def new_errors(self):
        errors = ERROR.findall(self._log.read_text(errors="replace"))
        new, self._seen = errors[self._seen :], len(errors)
        return new

    def resize(self, width, height):
        driver = self.driver
        if self.name == "firefox":  # whose window is never as narrow as a phone
            size = {"width": width, "height": height}
            driver.browsing_context.set_viewport(
                context=driver.current_window_handle, viewport=size
            )
        else:
            driver.set_window_size(width, height)


def installed(*programs):
    path = next(filter(None, map(shutil.which, programs)), None)
    assert path, f"{programs[0]} is not on PATH; see tests/browsers/conftest.py"
    return path


def own_home(folder):
    """An environment in which a browser keeps all its files in the folder."""
    (folder / "Downloads").mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(folder)}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("--headless")
    downloads = {"browser.download.folderList": 2, "browser.download.dir": f"{folder}/Downloads"}
    for name, value in (QUIET_FIREFOX | downloads | {"ui.prefersReducedMotion": 1}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        installed("geckodriver"), log_output=str(folder / "log"), env=own_home(folder)
    )
    with webdriver.Firefox(options, service) as driver:
        yield Browser("firefox", driver, folder)


@contextmanager
def webkit(folder):
    (styles := folder / ".config/gtk-3.0").mkdir(parents=True)
    (styles / "gtk.css").write_text(NARROW_TOOLBAR)
    with screen() as display:
        service = webdriver.WebKitGTKService(
            installed("WebKitWebDriver"),
            log_output=str(folder / "log"),
            env=own_home(folder) | {"DISPLAY": display},
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield Browser("webkit", driver, folder)


@contextmanager
def screen():
    """An X display that nobody sees, since WebKitGTK cannot do without one."""
    size = ("-screen", "0", "2000x2000x24")
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", *size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


STARTERS = {"firefox": firefox, "webkit": webkit}
