"""Files going in and out. An upload is the request's whole body."""

import json
from collections.abc import Callable, Iterator
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Request
from fastapi.responses import StreamingResponse

from ..base import limits
from ..base.wording import say
from ..referee.operation import SentFile

Reply = TypeVar("Reply")
BINARY = {"schema": {"type": "string", "format": "binary"}}
UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": BINARY}}}
WARNINGS_HEADER = "Boggle-Warnings"  # a JSON list, in ASCII
MOST_WARNINGS = 20  # browsers refuse a very long header


class Lanes:
    """One job at a time in each bounds the memory, and a tray never waits behind pages."""

    def __init__(self) -> None:
        self._paper, self._other = CapacityLimiter(1), CapacityLimiter(1)

    async def paper(self, job: Callable[[], Reply]) -> Reply:
        return await to_thread.run_sync(job, limiter=self._paper)

    async def upload(self, request: Request, job: Callable[..., Reply], is_paper: bool) -> Reply:
        """Run `job` off the event loop. While it waits its turn, the upload lies on the disk."""
        with SpooledTemporaryFile(limits.MB) as upload:
            async for chunk in request.stream():
                upload.write(chunk)
            upload.seek(0)
            lane = self._paper if is_paper else self._other
            return await to_thread.run_sync(lambda: job(upload=upload), limiter=lane)


def download(job: Callable[..., SentFile], media_type: str) -> StreamingResponse:
    file = SpooledTemporaryFile(limits.MB)  # noqa: SIM115 (closed once it has been sent)
    try:
        sent = job(out=file)
    except BaseException:
        file.close()
        raise

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            while chunk := file.read(limits.MB):
                yield chunk

    headers = {"Content-Disposition": f'attachment; filename="{sent.name}"'} if sent.name else {}
    if warnings := sent.warnings[:MOST_WARNINGS]:
        if more := len(sent.warnings) - len(warnings):
            warnings.append(say("And {count} more.", count=more))
        headers[WARNINGS_HEADER] = json.dumps(warnings)
    return StreamingResponse(chunks(), media_type=media_type, headers=headers)
