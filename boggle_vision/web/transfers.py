"""Files going in and out. An upload is the request's whole body."""

from collections.abc import Callable, Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Literal, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Request
from fastapi.responses import StreamingResponse

from .. import limits

Result = TypeVar("Result")
BINARY = {"schema": {"type": "string", "format": "binary"}}
UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": BINARY}}}


def lanes() -> dict[str, CapacityLimiter]:
    """One job at a time in each bounds the memory, and a tray never waits behind pages."""
    return {"paper": CapacityLimiter(1), "other": CapacityLimiter(1)}


async def work_on_upload(
    request: Request, job: Callable[[IO[bytes]], Result], lane: Literal["paper", "other"] = "other"
) -> Result:
    """Run `job` off the event loop. While it waits its turn, the upload lies on the disk."""
    with SpooledTemporaryFile(limits.MB) as upload:
        async for chunk in request.stream():
            upload.write(chunk)
        upload.seek(0)
        return await to_thread.run_sync(job, upload, limiter=request.app.state.lanes[lane])


def sends(media_type: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: BINARY}}}


def download(name: str, media_type: str, write: Callable[[IO[bytes]], object]) -> StreamingResponse:
    file = SpooledTemporaryFile(limits.MB)  # noqa: SIM115 (closed once it has been sent)
    try:
        write(file)
    except BaseException:
        file.close()
        raise

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            while chunk := file.read(limits.MB):
                yield chunk

    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(chunks(), media_type=media_type, headers=headers)
