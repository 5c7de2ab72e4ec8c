"""What `serve` serves, in a thread of the test, so that it can be handed a reader and a clock."""

import threading
import time

import uvicorn

from boggle_vision.referee.referee import Referee
from boggle_vision.store.database import Store
from boggle_vision.web.app import create_app
from boggle_vision.web.network import HostNames
from boggle_vision.web.server import listen

from ..support import client_of


class ThreadServer:
    def __init__(self, folder, reader, name):
        self._skipped, names = 0, HostNames(names=(name,))
        self._referee = Referee(Store(folder), self.now, reader)
        listener = listen(0, names)  # requests wait here until the thread is ready
        self.port, self.key = listener.getsockname()[1], self._referee.host_key
        self.link = f"http://{name}:{self.port}/#host={self.key}"
        app = create_app(self._referee, names)
        self._server = uvicorn.Server(
            uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=5)
        )
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def now(self):
        return time.time() + self._skipped

    def skip(self, seconds):
        """Each phone sets its own time by this at its next poll."""
        self._skipped += seconds

    def client(self, token):
        return client_of(f"http://127.0.0.1:{self.port}", token)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self._referee.store.close()
