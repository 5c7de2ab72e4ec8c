"""The sample round, and helpers that several tests share."""

import hashlib
import io
import os
import re
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pillow_heif
import pytest
from PIL import Image

from boggle_vision import BoggleError

pillow_heif.register_heif_opener()  # so that tests can save HEIC

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
FIXTURES = Path(__file__).with_name("fixtures")
TRAY = SAMPLES / "tray.jpg"
BOARD = "NTNE/SRTB/QuEOS/NRPE"
POINTS = {"You": 5, "Mara": 9, "Dev": 6, "Sam": 14}
LISTS = {name: (SAMPLES / f"{name}.txt").read_text().split() for name in POINTS}
LIST_FILES = [SAMPLES / f"{name}.txt" for name in POINTS]
PROGRAM = [sys.executable, "-m", "boggle_vision"]
# The servers speak plain HTTP, and each client would otherwise load every root certificate.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
# A Hunspell pair, to be saved as Latin-1. TOP needs an affix, and an apostrophe is no letter.
STEMS = "5\nport/SRM\npony/S\ncafé/S\nPete/S\ntop/SN\n"
AFFIXES = """SET ISO8859-1
NEEDAFFIX N
PFX R Y 1
PFX R 0 re .
SFX S Y 2
SFX S y ies y
SFX S 0 s [^y]
SFX M Y 1
SFX M 0 's .
"""


@contextmanager
def refused(code):
    with pytest.raises(BoggleError) as caught:
        yield caught
    assert caught.value.code == code, str(caught.value)
    assert caught.value.cause and caught.value.remedy


def picture(path=TRAY):
    with Image.open(path) as image:
        return image.convert("RGB")


def saved(image, form="JPEG", **options):
    data = io.BytesIO()
    image.save(data, form, **options)
    return data.getvalue()


def typed(game, text, hand_in=False):
    """What a phone posts to a list's `/typing`, in the round that this view of a game shows.

    A word's id comes from its text and its place, so a list that is sent again adds only the new.
    """
    words = [
        {"id": hashlib.sha256(f"{place} {word}".encode()).hexdigest()[:12], "text": word}
        for place, word in enumerate(text.split())
    ]
    added = [word | {"at": time.time()} for word in words]
    return {"round": game["round"]["id"], "phone": "phone", "added": added, "hand_in": hand_in}


def needs(available, what):
    """Skip without an optional program, except in CI, which installs them all."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def at_terminal(*arguments, typing="", status=0, **environment):
    pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")
    ours, theirs = pty.openpty()
    os.write(ours, typing.encode())
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = {**os.environ, "NO_COLOR": "1", **environment}
    done = subprocess.run([*PROGRAM, *arguments], env=env, timeout=120, check=False, **streams)
    assert done.returncode == status
    os.set_blocking(ours, False)
    with open(ours, "rb") as screen, open(theirs, "rb"):
        return screen.read().decode()


class PatientClient(httpx.Client):
    """Waits out the rate limit, which tests reach since all their phones share one address."""

    def send(self, request, **options):
        for _ in range(50):
            reply = super().send(request, **options)
            if reply.status_code != 429:
                break
            time.sleep(0.2)
        return reply


def client_of(url, token):
    headers = {"Authorization": f"Bearer {token}"}
    return PatientClient(
        base_url=url, headers=headers, timeout=120, trust_env=False, verify=_NO_CERTIFICATES
    )


class Server:
    """`boggle-vision serve` in a process of its own, on loopback."""

    def __init__(self, folder, *options, port=0):
        self.folder, self.options = folder, options
        command = [*PROGRAM, "serve", "--port", str(port), "--data-dir", str(folder), *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        link = next(line for line in self.process.stdout if "#host=" in line)
        self.link, port, self.key = re.search(r"(http://.*:(\d+)/#host=([\w-]+))", link).groups()
        self.port = int(port)
        self.url = f"http://127.0.0.1:{port}"
        self.client(self.key).get("/api/editions").raise_for_status()

    def client(self, token):
        return client_of(self.url, token)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restarted(self):
        self.kill()
        return Server(self.folder, *self.options, port=self.port)
