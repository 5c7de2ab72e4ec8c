"""The built site, a plain file server for it, and a phone that keeps what it stores."""

import base64
import json
import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from boggle_vision.native import models
from sitebuild.build import build

from ...support import needs
from ..conftest import FLAGS, SMALL_PHONE, Phone

FOLDER = "family/boggle"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """$SITE names one that `make site` has built."""
    if given := os.environ.get("SITE"):
        return Path(given).absolute()
    needs(shutil.which("npm"), "npm, which builds the phone app,")
    folder = tmp_path_factory.mktemp("site")
    build(folder, models.ensure())
    return folder


class Site:
    """It sends no special headers. `refuses(path)` stands for a connection that drops."""

    def __init__(self, built, root):
        self.root, self.folder = root, root / FOLDER
        shutil.copytree(built, self.folder)
        self.requests, self.refuses, self.port = [], lambda path: False, 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/{FOLDER}/"

    def start(self):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not site.refuses(self.path):
                    super().do_GET()

            def log_request(self, *_):
                site.requests.append(f"{self.command} {self.path}")

            def log_message(self, *_):
                pass

        handler = partial(Handler, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    @property
    def release(self):
        return json.loads((self.folder / "release.json").read_bytes())

    def pieces(self, part):
        """Their paths on the server, with their sizes."""
        files = (file for file in self.release["files"].values() if file["part"] == part)
        return {f"/{FOLDER}/pieces/{name}": size for one in files for name, size in one["pieces"]}


@pytest.fixture
def site(built, tmp_path):
    running = Site(built, tmp_path / "www")
    yield running
    running.stop()
    shutil.rmtree(running.root)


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
  const { api } = await import("./js/lib/api.js");
  const bytes = () => Uint8Array.from(atob(file), (letter) => letter.charCodeAt());
  const sent = file === null ? body : new Blob([bytes()]);
  return api(method, path, sent).catch(({ code, message }) => ({ error: { code, message } }));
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


@pytest.fixture
def device(browser, chromium, site, tmp_path):
    launch = browser.browser_type.launch_persistent_context
    options = {"executable_path": chromium, "args": FLAGS, **SMALL_PHONE}
    phone = Device(partial(launch, tmp_path / "profile", **options), site.url)
    yield phone
    phone.quit()
    shutil.rmtree(tmp_path / "profile", ignore_errors=True)
    assert [fault for tab in phone.tabs for fault in tab.faults] == []
    own = (site.url, "data:", f"blob:http://127.0.0.1:{site.port}/")
    assert [address for address in phone.addresses if not address.startswith(own)] == []
    assert all(request.startswith(f"GET /{FOLDER}/") for request in site.requests)
