"""One tab of Chromium, over its debugging pipe.

Playwright would keep a copy of every response inside the tab, which is what is being measured.
"""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from .tab import Tab, TabError

_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


class ChromiumTab(Tab):
    def __init__(self, commands: IO[bytes], replies: IO[bytes]) -> None:
        self._commands, self._replies, self._count = commands, replies, 0
        self._session: dict[str, str] = {}

    def open(self, url: str) -> None:
        """In a new tab and a new process, after closing the last."""
        old = self._browser("Target.getTargets")["targetInfos"]
        target = self._browser("Target.createTarget", url="about:blank")
        for one in old:
            if one["type"] == "page":
                self._browser("Target.closeTarget", targetId=one["targetId"])
        self._session = self._browser("Target.attachToTarget", **target, flatten=True)
        time.sleep(1)
        self._send("Page.navigate", {"url": url}, self._session)

    def run(self, script: str) -> Any:
        options = {"awaitPromise": True, "returnByValue": True}
        expression = f"(async () => {{ {script} }})()"
        done = self._send("Runtime.evaluate", {"expression": expression, **options}, self._session)
        if "exceptionDetails" in done:
            raise TabError(done["result"].get("description"))
        return done["result"].get("value")

    def renderers(self) -> list[int]:
        every = self._browser("SystemInfo.getProcessInfo")["processInfo"]
        return [one["id"] for one in every if one["type"] == "renderer"]

    def close(self) -> None:
        self._browser("Browser.close")

    def _browser(self, method: str, **parameters: object) -> Any:
        return self._send(method, parameters, {})

    def _send(self, method: str, parameters: dict[str, Any], session: dict[str, str]) -> Any:
        self._count += 1
        command = {"id": self._count, "method": method, "params": parameters, **session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        self._commands.flush()
        while True:
            reply = json.loads(b"".join(iter(self._next_byte, b"\0")))
            if reply.get("id") == self._count:
                if "error" in reply:
                    raise TabError(reply["error"])
                return reply["result"]

    def _next_byte(self) -> bytes:
        if byte := self._replies.read(1):
            return byte
        raise EOFError("Chromium has ended.")


@contextmanager
def chromium(profile: Path, *more_flags: str) -> Iterator[Tab]:
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or "google-chrome"
    flags = [
        *_FLAGS,
        *more_flags,
        f"--user-data-dir={profile}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
        assert browser.stdin and browser.stdout
        tab = ChromiumTab(browser.stdin, browser.stdout)
        try:
            yield tab
        finally:
            tab.close()
