import json
import os
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from boggle_vision.base import limits
from boggle_vision.native.reader import NativeReader

from .. import scripted
from ..support import BOARD, ROOT, needs, typed
from . import translated
from .firefox import running_firefox
from .thread_server import ThreadServer
from .webkit import running_webkit

# Under any name but localhost the page is no secure context, as on a real phone.
NAME = "boggle.test"
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-gpu",
    # Optimise only the hottest WebAssembly, since a tab closes before the rest would repay it.
    "--js-flags=--wasm-tiering-budget=1000000000",
]
# The shell is the same engine with no windows of its own, which are most of the cost of a tab.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Enough to read a table in the browser while other tests have the cores.
PATIENCE_MS = 1000 * int(os.environ.get("PATIENCE", 120))
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def chromium():
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
    needs(found, "Chromium")
    return found


@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def webkit():
    with running_webkit() as running:
        yield running


@pytest.fixture
def firefox(tmp_path):
    with running_firefox(tmp_path / "firefox") as running:
        yield running


@pytest.fixture
def server(browser, tmp_path, monkeypatch):
    scripted.install(monkeypatch)
    running = ThreadServer(
        tmp_path, NativeReader(pixel_limit=limits.UPLOAD_PIXELS, is_for_screens=True), NAME
    )
    yield running
    running.stop()


def as_file(jpeg, name="photo.jpg"):
    return {"name": name, "mimeType": "image/jpeg", "buffer": jpeg}


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.set_default_timeout(PATIENCE_MS)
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

    def more(self, entry):
        self.tap("More", exact=True)
        self.tap(entry, exact=True)

    def press(self, name):
        """With Tab and Enter alone."""
        target = self.front.get_by_role("button", name=name).or_(
            self.front.get_by_role("link", name=name)
        )
        expect(target.first).to_be_visible()
        for _ in range(40):
            if target.first.evaluate("one => one === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def skip_reveal(self):
        """Unless it is over already."""
        after = self.page.locator(".stage.scores, .ending, .results")
        expect(after.or_(self.page.locator(".reveal"))).to_be_visible()
        self.page.evaluate(SKIP_REVEAL)
        expect(after).to_be_visible()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def fill(self, label, text, enter=False):
        box = self.front.get_by_label(label, exact=True)
        box.fill(text)
        if enter:
            box.press("Enter")

    def write(self, words):
        for word in words:
            self.fill("Your next word", word, enter=True)

    def chooser(self, button):
        with self.page.expect_file_chooser() as opened:
            self.tap(button)
        return opened.value

    def upload(self, button, file):
        chooser = self.chooser(button)
        with self.page.expect_response(lambda reply: reply.request.method != "GET"):
            chooser.set_files(file)
        self.settle()

    def paste(self, text):
        """As gliding, dictation and pasting do: several characters at once."""
        self.front.get_by_label("Your next word").focus()
        self.page.keyboard.insert_text(text)

    def paste_from_clipboard(self, text):
        self.page.evaluate(COPY, text)
        self.front.get_by_label("Your next word").press("Control+V")

    def double_tap(self, name, taps=2):
        control = self.front.get_by_role("button", name=name, exact=True).first
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.wait_for_timeout(450)  # or it would join the run of the tap before
        tools, start = self.page.context.new_cdp_session(self.page), time.time()
        # Each touch states its moment, so that a busy computer cannot make two taps of it.
        for moment in (start + 0.25 * at for at in range(taps)):
            for kind, points in (("touchStart", [middle]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": moment}
                tools.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(80)

    def skip(self, seconds):
        """For a phone that is offline, and so cannot ask the referee for the time."""
        self.page.evaluate(SKIP, seconds)

    def go_offline(self, offline=True):
        self.page.context.set_offline(offline)

    def sees_points(self, *points):
        self.skip_reveal()
        expect(self.page.locator(".scoreboard strong")).to_have_text([str(n) for n in points])

    def sees_words(self, *newest_first):
        expect(self.page.locator(".chips .word")).to_have_text(list(newest_first))

    def settle(self):
        expect(self.page.locator("dialog")).to_have_count(0)

    def sees(self, text):
        expect(self.front.get_by_text(text).first).to_be_visible()

    def sees_it_all(self):
        """With no scrolling."""
        assert self.page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 1

    def check_accessible(self, name):
        if AXE.exists() or os.environ.get("CI"):  # `make lint` installs it
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(AXE.read_text(encoding="utf-8"))
            self.page.evaluate(COME_TO_REST)
            assert self.page.evaluate(ACCESS_FAULTS) == [], name

    def check_screen(self, name):
        """It fits the screen, and is accessible. $SCREENSHOTS is a folder for pictures."""
        self.page.evaluate(COME_TO_REST)
        assert self.page.evaluate(SCREEN_FAULTS) == [], name
        self.check_accessible(name)
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(400)
            self.page.screenshot(path=Path(folder, f"{name}.png"))
            self.page.screenshot(path=Path(folder, "whole", f"{name}.png"), full_page=True)
        self.check_translations(name)

    def check_translations(self, name):
        """No other language makes anything stick out, or cuts off more than English does."""
        if not self.page.evaluate(translated.IS_PLAIN_ENGLISH):
            return
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.evaluate(translated.SHOW, ["de", translated.SCREENS["de"]])
            self.page.screenshot(path=Path(folder, "de", f"{name}.png"))
            self.page.evaluate(translated.SHOW, ["en", {}])
        script = translated.faults_in_each(COME_TO_REST, SCREEN_FAULTS)
        assert self.page.evaluate(script, json.dumps(translated.SCREENS)) == [], name


# In one go, since another screen may end it at any moment. Until it starts, Skip is under More.
SKIP_REVEAL = """async () => {
  const skip = document.querySelector(".reveal .controls > .plain");
  if (skip || !document.querySelector(".reveal")) return skip?.click();
  document.querySelector("header button").click();
  const entries = [...document.querySelectorAll("dialog button")];
  (entries.find((one) => one.textContent.includes("Skip")) ?? entries[0]).click();
}"""
SKIP = """(seconds) => {
  const { now } = Date;
  Date.now = () => now() + 1000 * seconds;
}"""
COPY = """(text) => {
  const area = Object.assign(document.createElement("textarea"), { value: text });
  const focused = document.activeElement;
  document.body.append(area);
  area.select();
  document.execCommand("copy");
  area.remove();
  focused.focus(); // with its selection, which Playwright's own focusing resets
}"""
COME_TO_REST = """() => {
  const isEntering = (one) => one.effect.getComputedTiming().endTime < 2000;
  for (const one of document.getAnimations().filter(isEntering)) one.finish();
  document.querySelector(".flash")?.remove();
}"""
SCREEN_FAULTS = """() => {
  const all = [...document.querySelectorAll("a, button, input, select, summary")];
  const controls = all.filter((one) => one.checkVisibility());
  const name = (one) =>
    one.ariaLabel || (one.labels?.[0] ?? one).textContent || one.querySelector("img")?.alt;
  const isSmall = (one) => (one.closest("label") ?? one).getBoundingClientRect().height < 43;
  const faults = controls.filter((one) => !name(one) || isSmall(one)).map((one) => one.outerHTML);
  const { clientWidth, scrollWidth } = document.documentElement;
  const sticksOut = (one) =>
    one.checkVisibility() && one.getBoundingClientRect().right > clientWidth + 1;
  const parts = document.querySelectorAll("body *:not(svg *, .confetti *, .falls, .falls *)");
  const wide = [...parts].filter(sticksOut);
  if (scrollWidth > clientWidth) faults.push("too wide");
  return [...faults, ...wide.map((one) => one.outerHTML.slice(0, 80))];
}"""
ACCESS_FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


SMALL_PHONE = {
    "viewport": {"width": 320, "height": 640},
    "device_scale_factor": 2 if os.environ.get("SCREENSHOTS") else 1,
    "is_mobile": True,
    "has_touch": True,
}
ON_ITS_SIDE = SMALL_PHONE | {"viewport": {"width": 667, "height": 375}}
TV = {"viewport": {"width": 1920, "height": 1080}}


@pytest.fixture
def phone(browser):
    phones = []

    def open_link(link, scheme="light", before_load="", device=SMALL_PHONE, **options):
        context = browser.new_context(**device, color_scheme=scheme, **options)
        context.add_init_script(before_load)
        phones.append(Phone(context.new_page()))
        phones[-1].page.goto(link)
        return phones[-1]

    yield open_link
    for one in phones:
        one.page.context.close()
    assert [fault for one in phones for fault in one.faults] == []


@pytest.fixture
def table(server, phone):
    return Table(server, phone)


class Table:
    """A game that is set up through the API, so that a test taps only what it is about."""

    def __init__(self, server, phone):
        self.api, self.server, self.open_link = server.client(server.key), server, phone

    def start(self, *names, goal=None, **rules):
        players = [{"name": name} for name in names]
        self.send("PUT", "", players=players, rules=rules, goal=goal or {})
        self.seats = {seat["name"]: seat["id"] for seat in self.send("GET", "").json()["seats"]}

    def send(self, method, path, **body):
        return self.api.request(method, f"/api/games/g{path}", json=body).raise_for_status()

    def open_round(self, number=1):
        self.send("PUT", f"/rounds/{number}")
        self.send("PUT", f"/rounds/{number}/board", letters=BOARD)

    def timer(self, action, number=1):
        self.send("PUT", f"/rounds/{number}/timer", action=action)

    def write(self, name, text, hand_in=False):
        sent = typed(self.send("GET", "").json(), text, hand_in)
        self.send("POST", f"/rounds/1/lists/{self.seats[name]}/typing", **sent)

    def points(self, number, *points):
        self.send("PUT", f"/rounds/{number}")
        sums = dict(zip(self.seats.values(), map(str, points), strict=True))
        self.send("PUT", f"/rounds/{number}/points", points=sums)

    def link(self, name=None):
        return self.send("GET", f"/invitation?seat={self.seats.get(name, '')}").json()["url"]

    def player(self, name, **options):
        return self.open_link(self.link(name), **options)

    def watcher(self, **options):
        watcher = self.open_link(self.link(), **options)
        watcher.tap("Just watch")
        return watcher

    def host(self, screen="", **options):
        host = self.open_link(self.server.link, **options)
        host.sees("Game night")
        host.page.evaluate(f"location.hash = '#/game/g{screen}'")
        return host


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
