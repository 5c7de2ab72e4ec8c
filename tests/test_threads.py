"""A system that refuses threads, by the limit on memory that a thread's stack counts against."""

import json
import subprocess
import sys
import threading

import pytest
from fastapi.testclient import TestClient

from boggle_vision.web.app import create_app
from boggle_vision.web.network import HostNames

from .support import PROGRAM, SAMPLES, TRAY, picture, saved

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds to the limit")
STACK = 8 * 2**20  # kB


def with_room_for(threads, *command):
    limits = f"ulimit -s {STACK} && ulimit -v {int((threads + 0.8) * STACK)}"
    return ["bash", "-c", f'{limits} && OPENBLAS_NUM_THREADS=1 exec "$@"', "-", *map(str, command)]


def outcome(threads, *command):
    return subprocess.run(
        with_room_for(threads, *command), capture_output=True, text=True, timeout=120, check=False
    )


@pytest.mark.parametrize(
    ("threads", "arguments"),
    [
        (0, ["read", TRAY]),
        (1, ["read", TRAY]),
        (2, ["read", TRAY]),
        (3, ["words", SAMPLES / "paper" / "Sam.jpg"]),
    ],
)
def test_a_command_says_so(threads, arguments):
    done = outcome(threads, *PROGRAM, *arguments, "--json")
    reply = json.loads(done.stdout)
    if threads > 1 and "rows" in reply:
        pytest.skip("With one core the networks need no threads")
    assert (done.returncode, reply["error"]["code"]) == (1, "no-threads")
    assert "Traceback" not in done.stderr


def test_a_heic_is_not_called_damaged(tmp_path):
    (tmp_path / "a.heic").write_bytes(saved(picture().resize((64, 64)), "HEIF"))
    script = (
        "import sys, boggle_vision as bv, boggle_vision.native.picture_files as files\n"
        "try: files.open_pages(open(sys.argv[1], 'rb').read())[0]()\n"
        "except bv.BoggleError as error: print(error.code)"
    )
    assert outcome(0, sys.executable, "-c", script, tmp_path / "a.heic").stdout == "no-threads\n"


def test_a_server_that_cannot_start_says_so():
    done = outcome(0, *PROGRAM, "serve", "--port", 0)
    assert done.returncode == 1 and "another thread" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_running_server_tells_the_phone(night, monkeypatch):
    app = create_app(night.referee, HostNames(False, ()))
    with TestClient(app, base_url="http://127.0.0.1") as phone:

        def refuse(thread):
            raise RuntimeError("can't start new thread")

        monkeypatch.setattr(threading.Thread, "start", refuse)
        reply = phone.get("/api/editions")
        monkeypatch.undo()
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "no-threads")
