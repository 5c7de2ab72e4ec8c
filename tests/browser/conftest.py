import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from ..support import Server, needs

# Under any name but localhost the page is no secure context, as on a real phone.
NAME = "boggle.test"
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    found = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    needs(found, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=FLAGS)


@pytest.fixture
def server(browser, tmp_path):
    running = Server(tmp_path, "--name", NAME)
    yield running
    running.kill()


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security" in line.text and self.faults.append(line.text),
        )

    @property
    def front(self):
        """The top dialog, or else the page."""
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def tap(self, name, role="button", exact=False):
        self.front.get_by_role(role, name=name, exact=exact).first.click()

    def follow(self, name):
        self.tap(name, "link")

    def fill(self, label, text, enter=False):
        box = self.front.get_by_label(label, exact=True)
        box.fill(text)
        if enter:
            box.press("Enter")

    def write(self, words):
        for word in words:
            self.fill("Your next word", word, enter=True)

    def upload(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        with self.page.expect_response(lambda reply: reply.request.method != "GET"):
            chooser.value.set_files(file)
        self.settle()

    def settle(self):
        expect(self.page.locator("dialog")).to_have_count(0)

    def sees(self, text):
        expect(self.front.get_by_text(text).first).to_be_visible()

    def check_screen(self, name):
        """It fits 360 pixels, with large, named controls. $SCREENSHOTS is a folder for pictures."""
        assert self.page.evaluate(SCREEN_FAULTS) == [], name
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(400)
            self.page.screenshot(path=Path(folder, f"{name}.png"))
            self.page.screenshot(path=Path(folder, "whole", f"{name}.png"), full_page=True)


SCREEN_FAULTS = """() => {
  const all = [...document.querySelectorAll("a, button, input, select")];
  const controls = all.filter((one) => one.checkVisibility());
  const name = (one) =>
    one.ariaLabel || (one.labels?.[0] ?? one).textContent || one.querySelector("img")?.alt;
  const isSmall = (one) => (one.closest("label") ?? one).getBoundingClientRect().height < 43;
  const faults = controls.filter((one) => !name(one) || isSmall(one)).map((one) => one.outerHTML);
  return document.documentElement.scrollWidth > 360 ? [...faults, "too wide"] : faults;
}"""


@pytest.fixture
def phone(browser):
    phones = []

    def open_link(link, scheme="light"):
        context = browser.new_context(
            viewport={"width": 360, "height": 720},
            device_scale_factor=2 if os.environ.get("SCREENSHOTS") else 1,
            is_mobile=True,
            has_touch=True,
            color_scheme=scheme,
        )
        phones.append(Phone(context.new_page()))
        phones[-1].page.goto(link)
        return phones[-1]

    yield open_link
    for one in phones:
        one.page.context.close()
    assert [fault for one in phones for fault in one.faults] == []


def start_game(host, names, goal="Race"):
    host.follow("New game")
    for name in names:
        host.fill("A player's name", name, enter=True)
    host.tap(goal, "radio", exact=True)
    host.check_screen("new-game")
    host.tap("Start the game")
    return host.page.locator(".link").inner_text()


def join(phone, link, name, scheme="light"):
    player = phone(link, scheme)
    player.sees("Who are you?")
    player.check_screen("join")
    player.tap(name)
    player.sees("You're in")
    return player
