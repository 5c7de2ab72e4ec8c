"""WebKitGTK, the engine nearest to Safari's, driven over plain WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from ..support import needs

_SETTINGS = {
    "no_proxy": "127.0.0.1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "JSC_useSharedArrayBuffer": "1",  # which Safari gives an isolated page, and this port does not
}


def eventually(attempt):
    for _ in range(1000):
        with suppress(httpx.HTTPError):
            return attempt()
        time.sleep(0.15)
    return attempt()


class WebKit:
    def __init__(self, driver):
        self.driver = driver
        started = eventually(lambda: self.call("/session", capabilities={}))
        self.session = f"/session/{started['sessionId']}"

    def call(self, path, **body):
        return self.driver.post(path, json=body).raise_for_status().json()["value"]

    def do(self, path, **body):
        return self.call(self.session + path, **body)

    def on(self, xpath, action, **body):
        def attempt():
            (element,) = self.do("/element", using="xpath", value=xpath).values()
            return action and self.do(f"/element/{element}/{action}", **body)

        return eventually(attempt)

    def tap(self, name):
        named = f'[contains(., "{name}") or @aria-label="{name}"]'
        xpath = f"(//*[self::a or self::button]{named})[last()]"
        self.on(xpath, None)
        # WebKitGTK's own clicks miss what lies under the fixed tab bar.
        centre = "arguments[0].scrollIntoView({block: 'center'})"
        element = self.do("/element", using="xpath", value=xpath)
        self.do("/execute/sync", script=centre, args=[element])
        time.sleep(0.5)  # or it would be the second half of a double tap
        self.on(xpath, "click")

    def type(self, label, text):
        self.on(f'//input[@aria-label="{label}"]', "value", text=text)

    def sees(self, text):
        self.on(f'//body[contains(., "{text}")]', None)

    def upload(self, button, file):
        """WebDriver cannot work a file chooser, so the input is kept from opening one."""
        self.do(
            "/execute/sync", script="document.getElementById('picker').click = () => {}", args=[]
        )
        self.tap(button)
        self.on('//input[@id="picker"]', "value", text=str(file))


@contextmanager
def running_webkit():
    needs(
        shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKitGTK's driver or Xvfb"
    )
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    process = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | _SETTINGS,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False
        ) as driver:
            yield WebKit(driver)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
