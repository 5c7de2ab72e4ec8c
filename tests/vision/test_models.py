"""The download code, against a stand-in hub on loopback."""

import hashlib
import shutil
import ssl
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from boggle_vision.native import models
from boggle_vision.native.onnx import OnnxNetwork
from boggle_vision.vision.paper.boxes import Box
from boggle_vision.vision.paper.words.ctc import letters_only
from boggle_vision.vision.paper.words.recognise import BLANK, Recogniser

from ..support import BOARD, LIST_FILES, SAMPLES, TRAY, needs, refused

CONTENT = bytes(range(256)) * 3000
FILES = tuple(replace(file, sha256=hashlib.sha256(CONTENT).hexdigest()) for file in models.FILES)


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.path.startswith("/files"):  # the real hub redirects to its store as well
            self.server.asked.append(self.path)
            self.send_response(404 if self.server.fault == "missing" else 302)
            self.send_header("Location", f"/files{self.path}")
            self.end_headers()
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(
            {"cut": CONTENT[:999], "damaged": CONTENT[::-1]}.get(self.server.fault, CONTENT)
        )

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.fault = [], None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_a_download_is_pinned_shows_progress_and_happens_once(hub, tmp_path):
    progress = []
    for _ in range(2):
        models.download(tmp_path, lambda *step: progress.append(step), FILES)
    assert hub.asked == [
        f"/PaddlePaddle/{f.repository}/resolve/{f.revision}/{f.name}" for f in FILES
    ]
    assert files_in(tmp_path) == {file.path for file in FILES}
    assert progress[0][1] < progress[-1][1] == progress[-1][2] == len(CONTENT)


def test_a_damaged_cached_file_is_fetched_again(hub, tmp_path):
    models.download(tmp_path, files=FILES)
    (tmp_path / FILES[1].path).write_bytes(b"rot")
    models.download(tmp_path, files=FILES)
    assert len(hub.asked) == 4 and (tmp_path / FILES[1].path).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("fault", "code"),
    [("missing", "no-models"), ("cut", "bad-download"), ("damaged", "bad-download")],
)
def test_a_failed_download_leaves_nothing(hub, tmp_path, fault, code):
    hub.fault = fault
    with refused(code) as caught:
        models.download(tmp_path, files=FILES)
    assert not files_in(tmp_path) and "--from FOLDER" in caught.value.remedy


def test_https_goes_by_the_systems_certificates(hub, monkeypatch, tmp_path):
    needs(shutil.which("openssl") and sys.platform == "linux", "OpenSSL on Linux")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=hub -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    hub.socket = context.wrap_socket(hub.socket, server_side=True)
    monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{hub.server_port}")

    with refused("no-models") as caught:
        models.download(tmp_path / "cache", files=FILES)
    assert "certificate" in caught.value.remedy and "online" not in caught.value.remedy
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert len(files_in(models.download(tmp_path / "cache", files=FILES))) == 3


def test_an_interrupted_download_leaves_nothing(hub, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        models.download(tmp_path, interrupt, FILES)
    assert not files_in(tmp_path)


def test_installing_from_a_folder_checks_every_file(hub, tmp_path):
    source = models.download(tmp_path / "stick", files=FILES)
    assert files_in(models.install(source, tmp_path / "cache", FILES)) == files_in(source)
    with refused("bad-models"):
        models.install(source, tmp_path / "other")
    assert not (tmp_path / "other").exists()


def test_only_paper_needs_the_models(hub, run, monkeypatch, tmp_path):
    monkeypatch.delenv("BOGGLE_VISION_MODELS")
    monkeypatch.setattr(models, "cache_folder", lambda: tmp_path / "cache")
    assert run("score", TRAY, *LIST_FILES).status == 0 and not hub.asked
    outcome = run("score", BOARD, SAMPLES / "paper" / "Sam.jpg", "--json")
    assert outcome.json["error"]["code"] == "bad-download" and len(hub.asked) == 1


def test_damaged_models_in_a_chosen_folder(hub, run, monkeypatch, tmp_path):
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(models.download(tmp_path / "junk", files=FILES)))
    assert (
        run("words", SAMPLES / "paper" / "Sam.jpg", "--json").json["error"]["code"] == "bad-models"
    )


def test_a_recogniser_that_refuses_narrow_strips_is_given_wide_ones():
    network = OnnxNetwork((models.ensure() / models.RECOGNISER.path).read_bytes(), most_threads=1)

    def strict(batch):
        if batch.shape[-1] < 320:
            raise ValueError("too narrow")
        return network(batch)

    paper = np.full((48, 64, 3), 255, np.uint8)
    recogniser = Recogniser(strict, ["a"] * 18_708)
    for read in recogniser.read, recogniser.glance:
        frames = read(paper, Box(32, 24, 64, 48, 0))
        assert letters_only(frames).argmax(axis=1).tolist() == [BLANK] * 8
