"""Real Chromium at the size of a phone, worked by touch."""

from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.browsers.equipment import PRELUDE, installed
from tests.phones.client import PATIENCE

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# The first starts no window of its own for each phone, which halves the time of the tests.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


@contextmanager
def chromium():
    driver = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = installed(*_NAMES)
    with driver.sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*_QUIET, "--disable-sync", "--no-first-run"]
        )
        yield browser
        browser.close()


class Handset:
    def __init__(self, browser, size=(360, 640), locale="en-GB"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            locale=locale,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(PRELUDE)
        self.page, self.faults, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        self.page.on("request", lambda request: request.url.startswith("blob:") or self.requests.append(request.url))

    def visit(self, link):
        assert urlsplit(link).hostname == "127.0.0.1"
        self.page.goto(link)
        return self

    def press(self, text):
        """The button with this text; in the sheet or the banner if it is there."""
        self.page.locator("button", has_text=text).last.tap()

    def type_name(self, name):
        self.page.locator(".naming input").fill(name)
        self.tap(".naming .primary")

    def enter(self, question, number):
        """On the score pad."""
        self.shows(".keypad h2", question)
        self.tap(f".keypad button:nth-child({number + 1})")

    def sit(self, name):
        """Somebody must allow it."""
        self.page.locator(".person", has_text=name).tap()
        self.shows(".table")
        return self

    def shows(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.wait_for(state="attached")

    def tap(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.tap()

    @property
    def hand(self):
        return self.page.evaluate("probe.keys('.hand button')")

    def choose(self, move):
        self.tap(f".bids button:nth-child({move + 1})" if isinstance(move, int) else f'.hand [data-key="{move}"]')

    def move(self, move):
        self.shows("html.asked")
        self.choose(move)
        self.tap(".table > .primary")

    def close(self):
        self.context.close()
        assert self.faults == []
