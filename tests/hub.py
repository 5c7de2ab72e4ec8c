"""A stand-in for the site that the handwriting models come from."""

import hashlib
import os
import threading
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from boggle_vision.native import models

MODELS = Path(os.environ["BOGGLE_VISION_MODELS"]).absolute()


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        _, _, repository, _, _, name = self.path.split("/")
        self.server.asked.append(name)
        self.send_response(503 if self.server.is_down else 200)
        self.end_headers()
        if not self.server.is_down:
            self.wfile.write((MODELS / repository / name).read_bytes())

    def log_message(self, *_):
        pass


@contextmanager
def only_on_a_hub(monkeypatch, cache):
    """An empty `cache`, and a hub on loopback that has the tests' own copy of the models."""
    sums = (hashlib.sha256((MODELS / one.path).read_bytes()).hexdigest() for one in models.FILES)
    files = tuple(replace(one, sha256=x) for one, x in zip(models.FILES, sums, strict=True))
    monkeypatch.setattr(models, "FILES", files)
    monkeypatch.setattr(models, "cache_folder", lambda: cache)
    monkeypatch.delenv("BOGGLE_VISION_MODELS")
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.is_down = [], False
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        try:
            yield server
        finally:
            server.shutdown()
