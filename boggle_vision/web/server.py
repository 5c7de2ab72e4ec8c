"""Listen on a port and run the app."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from ..base.errors import BoggleError
from ..referee.referee import Referee
from .app import create_app
from .network import HostNames


def listen(port: int, host_names: HostNames) -> socket.socket:
    try:
        listener = socket.create_server(
            ("0.0.0.0" if host_names.lan else "127.0.0.1", port), backlog=256
        )
    except OSError as error:
        cause = f"Port {port} cannot be used: {error.strerror}."
        remedy = "Stop the program that has it, or choose another with --port."
        raise BoggleError("port-in-use", cause, remedy) from error
    # asyncio sets this only on sockets that it made itself. Without it, every reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    referee: Referee, host_names: HostNames, listener: socket.socket, warm_up: Callable[[], None]
) -> None:
    """Serve until interrupted. `warm_up` runs meanwhile."""
    config = uvicorn.Config(
        create_app(referee, host_names),
        log_level="warning",
        proxy_headers=False,  # a phone could otherwise claim any address, and dodge the rate limit
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=5,
    )
    loading = threading.Thread(target=warm_up)
    loading.start()
    # On Windows the default loop may stop listening once a connection drops (CPython 93821).
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(KeyboardInterrupt), runner:
        runner.run(uvicorn.Server(config).serve([listener]))
    loading.join()
