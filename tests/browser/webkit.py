"""WebKitGTK, the engine nearest to Safari's, driven over plain WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

import httpx

from ..support import needs
from .driven import Driven, NotYetError, eventually

_SETTINGS = {
    "no_proxy": "127.0.0.1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "JSC_useSharedArrayBuffer": "1",  # which Safari gives an isolated page, and this port does not
}


class WebKit(Driven):
    def __init__(self, driver):
        self.driver = driver
        started = eventually(lambda: self.call("/session", capabilities={}))
        self.session = f"/session/{started['sessionId']}"

    def call(self, path, **body):
        try:
            return self.driver.post(path, json=body).raise_for_status().json()["value"]
        except httpx.HTTPError as error:
            raise NotYetError(path, body) from error

    def do(self, path, **body):
        return self.call(self.session + path, **body)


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
