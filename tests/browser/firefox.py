"""Firefox, driven over Marionette: WebDriver's commands on a plain socket."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

from ..support import needs
from .driven import Driven, NotYetError, eventually

_PREFERENCES = {
    "marionette.port": 0,  # any, which it then names in a file
    "dom.maxHardwareConcurrency": 1,  # threads spin, which is dear while other tests have the cores
    "network.proxy.type": 0,
    "network.dns.disabled": True,  # so that it reaches nothing but the test's server
}
_COMMANDS = {
    "url": "Navigate",
    "element": "FindElement",
    "click": "ElementClick",
    "value": "ElementSendKeys",
    "sync": "ExecuteScript",
}


class Firefox(Driven):
    def __init__(self, stream):
        self._stream = stream
        self._receive()  # its greeting
        self._send("NewSession", {})

    def do(self, path, **body):
        if path == "/refresh":  # its own would bypass the service worker
            self.do("/execute/sync", script="document.body.id = 'old'; location.reload()", args=[])
            return self.on('//body[not(@id="old")]', None)
        *before, last = path.split("/")
        element = {"id": before[2]} if before[1:2] == ["element"] else {}
        return self._send(_COMMANDS[last], body | element)["value"]

    def _send(self, command, body):
        message = json.dumps([0, 0, f"WebDriver:{command}", body])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, reply = self._receive()
        if error:
            raise NotYetError(body, error["message"])
        return reply

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        assert length, "Firefox has ended"
        return json.loads(self._stream.read(int(length)))


@contextmanager
def running_firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    needs(program, "Firefox")
    profile.mkdir()
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    process = subprocess.Popen(
        [program, "--headless", "--marionette", "--no-remote", "--profile", profile],
        env=os.environ | {"HOME": str(profile)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )

    def connect():
        assert process.poll() is None, "Firefox did not start"
        try:
            port = int((profile / "MarionetteActivePort").read_text())
            return socket.create_connection(("127.0.0.1", port), timeout=300)
        except (OSError, ValueError) as error:
            raise NotYetError from error

    try:
        with eventually(connect) as connection, connection.makefile("rwb") as stream:
            yield Firefox(stream)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        shutil.rmtree(profile, ignore_errors=True)
