"""Checks on every request before it reaches a route, and headers on every response."""

import re
import time
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..base import limits
from ..base.wording import say, speaking
from ..referee.bad_requests import largest_body, too_large
from .failures import error_response
from .network import HostNames

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_HOST = re.compile(r"(?:\[([0-9a-f:]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")


@dataclass
class _Allowance:
    """A token bucket."""

    left: float = limits.REQUEST_BURST
    at: float = field(default_factory=time.monotonic)

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self.at) * limits.REQUESTS_PER_SECOND
        self.left, self.at = min(self.left + earned, limits.REQUEST_BURST), now
        if self.left < 1:
            return False
        self.left -= 1
        return True


class Guards:
    def __init__(self, app: ASGIApp, host_names: HostNames) -> None:
        self._app, self._host_names = app, host_names
        self._allowances: dict[str, _Allowance] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        limit = largest_body(scope["path"])
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:  # a chunked body states no length
                raise HTTPException(413, str(too_large(limit)))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                private = scope["path"].startswith("/api/")
                headers["Cache-Control"] = "no-store" if private else "no-cache"
            await send(message)

        with speaking(Headers(scope=scope).get("accept-language", "")):
            refusal = self._refusal(scope, limit)
            app = error_response(*refusal) if refusal else self._app
            await app(scope, receive_within_limit, send_with_headers)

    def _refusal(self, scope: Scope, limit: int) -> tuple[int, str, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = _HOST.fullmatch(host)
        if not (name and self._host_names.answers_to(name[1] or name[2])):
            return 400, "bad-host", "This is not the server's name. Use the link that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return 403, "bad-origin", "This came from another site. Use the game's own pages."
        if int(headers.get("content-length", 0)) > limit:
            return 413, "too-large", str(too_large(limit))
        phone = scope["client"][0] if scope.get("client") else ""
        is_api = scope["path"].startswith("/api/")
        if is_api and not self._allowances.setdefault(phone, _Allowance()).spend():
            return 429, "too-fast", say("This phone is sending too many requests. Wait a moment.")
        return None
