"""Ask the browser for something, and wait. The other end is `ui/js/workers/bridge.js`."""

import json
from typing import TYPE_CHECKING, Any, TypeAlias

import browser_services

if TYPE_CHECKING:
    from numpy.typing import NDArray

Bytes: TypeAlias = "bytes | bytearray | memoryview | NDArray[Any]"  # in one piece of memory


class ServiceError(Exception):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(f"{name}: {message}")
        self.name = name  # of the browser's error, such as QuotaExceededError


def ask(service: str, *arguments: object, data: "Bytes | None" = None) -> Any:
    """The service's answer. Any bytes that go with it are then had from `receive`."""
    return value_of(browser_services.ask(service, json.dumps(arguments), data))


def value_of(answer: str) -> Any:
    reply = json.loads(answer)
    if "failure" in reply:
        raise ServiceError(**reply["failure"])
    return reply.get("value")


def receive(into: Bytes) -> None:
    browser_services.receive(into)


def ask_for_bytes(service: str, *arguments: object, data: "Bytes | None" = None) -> bytes:
    """For a service that answers with their number."""
    received = bytearray(ask(service, *arguments, data=data))
    receive(received)
    return bytes(received)
