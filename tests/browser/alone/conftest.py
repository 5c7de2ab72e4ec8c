"""The built site, and a phone that keeps what it stores."""

import base64
import os
import shutil
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from boggle_vision.native import models
from sitebuild.build import build

from ...support import needs
from ..conftest import FLAGS, SMALL_PHONE, Phone
from .site import FOLDER, Site

# Given this name, the app runs its networks on one thread. Several wait for each other by
# spinning, which costs far more when other tests have the cores.
IPHONE = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15"


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """$SITE names one that `make site` has built. Otherwise the first worker builds it for all."""
    if given := os.environ.get("SITE"):
        return Path(given).absolute()
    needs(shutil.which("npm"), "npm, which builds the phone app,")
    fcntl = pytest.importorskip("fcntl", reason="on Windows, name a built site in SITE")
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build(shared / "building", models.ensure())
            (shared / "building").rename(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def lasting_site(built, tmp_path_factory):
    """One address for all tests, since what a phone has stored belongs to an address."""
    running = Site(built, tmp_path_factory.mktemp("www"))
    yield running
    running.remove()


@pytest.fixture
def site(lasting_site):
    lasting_site.reset()
    return lasting_site


class App(Phone):
    def ask(self, method, path, body=None):
        """Send a request as the screens do. A refusal comes back as `serve` would give it."""
        file = base64.b64encode(body).decode() if isinstance(body, bytes) else None
        return self.page.evaluate(_ASK, [method, path, None if file is not None else body, file])

    def must(self, method, path, body=None):
        reply = self.ask(method, path, body)
        assert not (isinstance(reply, dict) and "error" in reply), reply
        return reply

    def start_round(self, *names, game="g"):
        self.must("PUT", f"/games/{game}", {"players": [{"name": name} for name in names]})
        self.must("PUT", f"/games/{game}/rounds/1")
        self.page.evaluate(f"location.hash = '#/game/{game}'")
        self.sees("Round 1")

    def wait_for_downloads(self):
        self.page.evaluate(_DOWNLOADED)

    def get_handwriting(self):
        self.must("POST", "/handwriting")
        return self

    def open_list(self, name):
        self.more("The lists")
        self.follow(name)
        self.sees(f"{name}'s list")

    def upload(self, button, file):
        self.chooser(button).set_files(file)

    def close(self):
        self.page.close()
        time.sleep(1)  # Playwright can hang on a service worker whose process is still ending

    def python(self, code):
        """The value of its last line, in the referee's own worker."""
        worker = next(one for one in self.page.workers if one.url.endswith("workers/referee.js"))
        run = "async (code) => (await (await import('./referee.js')).starting).runPython(code)"
        return worker.evaluate(run, code)


_ASK = """async ([method, path, body, file]) => {
  const { request } = await import("./js/lib/api.js");
  const bytes = () => Uint8Array.from(atob(file), (letter) => letter.charCodeAt());
  const sent = file === null ? body : new Blob([bytes()]);
  return request(method, path, sent, {}).then(
    ({ reply }) => reply,
    ({ code, message }) => ({ error: { code, message } }),
  );
}"""
_DOWNLOADED = """async () => {
  const { stock } = await import("./js/alone/downloads.js");
  while (!stock.hasEssentials) await new Promise((resolve) => setTimeout(resolve, 100));
}"""


class Device:
    """One browser profile on the disk, whose tabs all open the site."""

    def __init__(self, launch, url):
        self._launch, self.url = launch, url
        self.context, self.tabs, self.addresses = None, [], []

    def open(self, before_load="", sees="Game night"):
        if not self.context:
            self.context = self._launch()
            self.context.on("request", lambda request: self.addresses.append(request.url))
        self.tabs.append(app := App(self.context.new_page()))
        app.page.add_init_script(before_load)
        app.page.goto(self.url, wait_until="commit")
        app.sees(sees)
        return app

    def quit(self):
        if self.context:
            self.context.close()
        self.context = None


@contextmanager
def running_device(browser, chromium, site, profile, user_agent=None):
    launch = browser.browser_type.launch_persistent_context
    options = {"executable_path": chromium, "args": FLAGS, "user_agent": user_agent, **SMALL_PHONE}
    phone = Device(partial(launch, profile, **options), site.url)
    try:
        yield phone
    finally:
        phone.quit()
    assert [fault for tab in phone.tabs for fault in tab.faults] == []
    own = (site.url, "data:", f"blob:http://127.0.0.1:{site.port}/")
    assert [address for address in phone.addresses if not address.startswith(own)] == []
    assert all(request.startswith(f"GET /{FOLDER}/") for request in site.requests)


@pytest.fixture
def device(browser, chromium, site, tmp_path, tmp_path_factory, request):
    """A phone that has the app, but no games and no handwriting, unless it is a `first_visit`."""
    profile, installed = tmp_path / "profile", tmp_path_factory.getbasetemp() / "installed"
    if not request.node.get_closest_marker("first_visit"):
        if not installed.exists():
            with running_device(browser, chromium, site, profile) as first:
                app = first.open()
                app.wait_for_downloads()
                app.must("GET", "/family")  # so that it never quits half started
            profile.rename(installed)
            site.requests.clear()
        shutil.copytree(installed, profile, symlinks=True)
    user_agent = None if request.node.get_closest_marker("threads") else IPHONE
    with running_device(browser, chromium, site, profile, user_agent) as phone:
        yield phone
    shutil.rmtree(profile, ignore_errors=True)
