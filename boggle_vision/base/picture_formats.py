"""Tell a picture's format from its first bytes, since file names lie. Imports nothing heavy."""

import re

from .errors import BoggleError, LimitError

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "BMP": rb"BM....\x00\x00\x00\x00",
    "AVIF": rb"\x00...ftyp(?:....){0,6}avi[fs]",
    "HEIC": rb"\x00...ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "PDF": rb"(?:\xef\xbb\xbf)?\s*%PDF-\d",
}
_NOT_IN_A_SCAN = re.compile(rb"\xff[^\x00\xc4\xd0-\xd7\xda\xdd\xff]")


def picture_format(data: bytes) -> str | None:
    start = data[:64]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start, re.S)), None)


def checked_format(data: bytes, names: str = ", ".join(_SIGNATURES)) -> str:
    """`names` are the formats to suggest for a file that is no picture."""
    if kind := picture_format(data):
        return kind
    cause = "This is not a picture." if data else "The file is empty."
    raise BoggleError("not-a-picture", cause, f"Give a photo in one of: {names}.")


def with_end_marker(jpeg: bytes) -> bytes:
    """Some phones put their own data in its place, and decoders then refuse the whole picture."""
    at = 2
    while at < len(jpeg) and jpeg[at : at + 2] != b"\xff\xda":  # past any thumbnail, to the scan
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4]) if jpeg[at] == 0xFF else len(jpeg)
    end = _NOT_IN_A_SCAN.search(jpeg, at)
    return jpeg[: end.start() if end else None] + b"\xff\xd9"


def damaged(kind: str) -> BoggleError:
    cause = f"This {kind} file is damaged or cut short."
    return BoggleError("damaged-picture", cause, "Copy it again, or take another photo.")


def too_many_pixels(limit: int) -> LimitError:
    return LimitError("The picture", f"{limit // 10**6} megapixels", "Save a smaller copy of it.")
