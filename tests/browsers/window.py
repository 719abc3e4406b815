"""What a person does in a browser's window, with real keys and a real pointer."""

import os
import time
from contextlib import suppress
from pathlib import Path

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys

DESKTOP, PHONE = (1280, 900), (320, 900)
PATIENCE_SECONDS = float(os.environ.get("PATIENCE", 120))  # the first search compiles its kernels
NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)
WATCH = """window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (e) => faults.push(`${type}: ${e.message ?? e.reason}`))"""
SHOWN = """const shown = [...document.querySelectorAll(arguments[0])]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const text = (one) => one.textContent.replace(/\\s+/g, " ").trim();"""
NAMED = "return shown.find((one) => !arguments[1] || (one.ariaLabel ?? text(one)) === arguments[1])"
CENTRE = """const box = arguments[0].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"


def eventually(read, is_right=bool):
    deadline, value = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        with suppress(*NOT_YET):
            if is_right(value := read()):
                return value
        time.sleep(0.1)
    raise AssertionError(f"it stays {value!r}")


class Window:
    def __init__(self, browser):
        self.browser, self.driver, self.faults = browser, browser.driver, []
        self.run = self.driver.execute_script
        self.resize(DESKTOP)

    def open(self, address):
        self.leave()
        self.driver.get(address)
        self.run(WATCH)

    def reload(self):
        self._note_faults()
        self.driver.refresh()
        self.run(WATCH)

    def leave(self):
        self._note_faults()
        self.driver.get("about:blank")

    def _note_faults(self):
        self.faults += self.run("return window.faults ?? []")

    def resize(self, size):
        self.size = size
        self.browser.resize(*size)
        eventually(lambda: self.run("return innerWidth"), lambda width: width == size[0])
        self.driver.execute_async_script(TWO_FRAMES)

    def find(self, selector, name=None):
        """The first such element that is shown, once there is one."""
        return eventually(lambda: self.run(SHOWN + NAMED, selector, name))

    def texts(self, selector):
        return self.run(SHOWN + "return shown.map(text)", selector)

    def expect(self, selector, wanted):
        """Waits for a list of whole texts, or for a part of one."""
        if isinstance(wanted, list):
            return eventually(lambda: self.texts(selector), lambda texts: texts == wanted)
        return eventually(lambda: " ".join(self.texts(selector)), lambda text: wanted in text)

    def expect_value(self, selector, wanted):
        read = "return document.querySelector(arguments[0])?.value"
        eventually(lambda: self.run(read, selector), lambda value: value == wanted)

    def click(self, selector, name=None):
        def click():
            self.run("arguments[0].scrollIntoView({ block: 'center' })", self.find(selector, name))
            self.find(selector, name).click()
            return True

        eventually(click)

    def press(self, name):
        self.click("button, a, summary", name)

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(
            Keys.CONTROL
        ).perform()

    def fill(self, selector, text):
        self.click(selector)
        self.control("a")
        self.keys(text or Keys.BACKSPACE)

    def choose(self, menu, value):
        self.find(menu).find_element("css selector", f"[value='{value}']").click()

    def drag(self, selectors):
        actions = ActionChains(self.driver, duration=20)
        pointer = actions.w3c_actions.pointer_action
        first, *rest = (self.run(CENTRE, self.find(selector)) for selector in selectors)
        pointer.move_to_location(*first).pointer_down()
        for point in rest:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()

    def look(self, name):
        """The page must fit a desktop and a phone."""
        usual = self.size
        for size in DESKTOP, PHONE:
            self.resize(size)
            if folder := os.environ.get("SCREENSHOTS"):
                self.browser.photograph(Path(folder, f"{name}-{size[0]}-{self.browser.name}.png"))
            spare = "const all = document.documentElement; return all.clientWidth - all.scrollWidth"
            assert self.run(spare) >= 0, f"{name} is wider than {size[0]} px"
        self.resize(usual)
