"""A plain file server for a copy of the built site."""

import gzip
import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "family/boggle"


def file_in(built, path):
    """As a phone puts it together."""
    pieces = json.loads((built / "release.json").read_bytes())["files"][path]["pieces"]
    return b"".join(gzip.decompress((built / "pieces" / name).read_bytes()) for name, _ in pieces)


class Site:
    """It sends no special headers. `refuses(path)` stands for a connection that drops."""

    def __init__(self, built, root):
        self._built, self._root, self.folder = built, root, root / FOLDER
        self.port, self._is_serving = 0, False
        self._hold_the_port()
        self.url = f"http://127.0.0.1:{self.port}/{FOLDER}/"

    def reset(self):
        """Serve the site as it was built, and forget what has been asked of it."""
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self._built, self.folder)
        self.requests, self.refuses = [], lambda path: False
        self.start()

    def start(self):
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, args=(0.05,)).start()
        self._is_serving = True

    def stop(self):
        if self._is_serving:
            self._server.shutdown()
            self._server.server_close()
            self._hold_the_port()
        self._is_serving = False

    def remove(self):
        self.stop()
        self._server.server_close()
        shutil.rmtree(self._root)

    def _hold_the_port(self):
        """Until it listens, connections are refused, and yet no other test can be given it."""
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not site.refuses(self.path):
                    super().do_GET()

            def log_request(self, *_):
                site.requests.append(f"{self.command} {self.path}")

            def log_message(self, *_):
                pass

        handler = partial(Handler, directory=self._root)
        address = ("127.0.0.1", self.port)
        self._server = ThreadingHTTPServer(address, handler, bind_and_activate=False)
        self._server.request_queue_size = 64  # a connection past it waits for a second
        self._server.server_bind()
        self.port = self._server.server_port

    @property
    def release(self):
        return json.loads((self.folder / "release.json").read_bytes())

    def pieces(self, part):
        """Their paths on the server, with their sizes."""
        files = (file for file in self.release["files"].values() if file["part"] == part)
        return {f"/{FOLDER}/pieces/{name}": size for one in files for name, size in one["pieces"]}
