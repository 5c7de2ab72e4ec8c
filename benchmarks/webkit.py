"""One tab of WebKitGTK, the engine nearest to Safari's, over plain WebDriver. This needs Linux."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from .tab import Tab, TabError

_COMMAND = ("xvfb-run", "--auto-servernum", "WebKitWebDriver")
_SETTINGS = {
    "no_proxy": "127.0.0.1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "JSC_useSharedArrayBuffer": "1",  # which Safari gives an isolated page, and this port does not
}
_RUN = """
const done = arguments[0];
const work = async () => {{ {} }};
work().then((value) => done({{ value }}), (error) => done({{ failure: `${{error}}` }}));
"""


class WebKitTab(Tab):
    def __init__(self, port: int, group: int) -> None:
        self._port, self._group = port, group
        self._earlier: set[int] = set()
        patient = {"alwaysMatch": {"timeouts": {"script": 600_000}}}
        self._session = f"/session/{self._post('/session', capabilities=patient)['sessionId']}"

    def open(self, url: str) -> None:
        """An isolated page gets a new process. The last one lingers, and is not the tab's."""
        self._post(f"{self._session}/url", url="about:blank")
        self._earlier = self._processes()
        self._post(f"{self._session}/url", url=url)

    def run(self, script: str) -> Any:
        done = self._post(f"{self._session}/execute/async", script=_RUN.format(script), args=[])
        if "failure" in done:
            raise TabError(done["failure"])
        return done.get("value")

    def renderers(self) -> list[int]:
        if new := self._processes() - self._earlier:
            return list(new)
        raise TabError("The page was not given a process of its own.")

    def _processes(self) -> set[int]:
        found = set()
        for file in Path("/proc").glob("[0-9]*/comm"):
            with suppress(OSError):
                process = int(file.parent.name)
                if (
                    file.read_text().startswith("WebKitWebProc")
                    and os.getpgid(process) == self._group
                ):
                    found.add(process)
        return found

    def _post(self, path: str, **body: object) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port)
        try:
            connection.request("POST", path, json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        if reply.status != 200:
            raise TabError(value)
        return value


def has_webkit() -> bool:
    return bool(shutil.which(_COMMAND[0]) and shutil.which(_COMMAND[-1]))


@contextmanager
def webkit() -> Iterator[Tab]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen(
        [*_COMMAND, f"--port={port}"],
        env=os.environ | _SETTINGS,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as driver:
        try:
            _wait_for_port(port)
            yield WebKitTab(port, driver.pid)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def _wait_for_port(port: int) -> None:
    for _ in range(600):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise TabError("WebKitGTK's driver did not start.")
