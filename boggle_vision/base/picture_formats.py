"""Tell a picture's format from its first bytes, since file names lie. Imports nothing heavy."""

import re
import struct
from contextlib import suppress

from .errors import BoggleError, LimitError
from .wording import say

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
_RAW = "camera RAW"
_UNREAD = {  # by any library that we have
    "JPEG XL": rb"\xff\x0a|\x00\x00\x00\x0cJXL ",
    _RAW: rb"II\*\x00....CR\x02|\x00...ftypcrx |II....HEAPCCDR|(?:IIR[OS]|IIU\x00).\x00\x00\x00|"
    rb"MMOR\x00|FUJIFILMCCD-RAW|FOVb.\x00|\x00MRM",
}
_VIDEO = rb"....(?:ftyp|moov|mdat|wide)|\x1a\x45\xdf\xa3|RIFF....AVI |YUV4MPEG2"
_SUBFILE, _WIDTH, _COLOURS, _SUB_PICTURES, _DNG = 254, 256, 262, 330, 50706  # TIFF's tags
_SENSOR_COLOURS = (32803, 34892)
NOT_IN_A_SCAN = re.compile(rb"\xff[^\x00\xc4\xd0-\xd7\xda\xdd\xff]")


def picture_format(data: bytes) -> str | None:
    marks = (_UNREAD | _SIGNATURES).items()
    kind = next((kind for kind, mark in marks if re.match(mark, data[:64], re.S)), None)
    return _RAW if kind == "TIFF" and _is_raw(data) else kind


def is_video(data: bytes) -> bool:
    """MP4, MOV, WebM, MKV, AVI or Y4M."""
    return picture_format(data) is None and bool(re.match(_VIDEO, data[:64], re.S))


def checked_format(data: bytes, names: str = ", ".join(_SIGNATURES)) -> str:
    """`names` are the formats to suggest for a file that is no picture."""
    kind = picture_format(data)
    if kind in _UNREAD:
        cause = say("This is a {kind} file, which cannot be read.", kind=kind)
        remedy = say("Export it as JPEG from a photo app, or set the camera to save JPEG.")
        raise BoggleError("unsupported-picture", cause, remedy)
    if kind:
        return kind
    if is_video(data):
        hint = "`boggle-vision read` prints the boards in a video."
        raise BoggleError("not-a-picture", say("This is a video."), say("Give a photo."), hint=hint)
    cause = say("This is not a picture.") if data else say("The file is empty.")
    raise BoggleError("not-a-picture", cause, say("Give a photo in one of: {names}.", names=names))


def _is_raw(tiff: bytes) -> bool:
    """DNG, NEF, ARW, PEF and others are TIFFs, whose first picture is mostly a thumbnail."""
    order, tags = "<" if tiff[:2] == b"II" else ">", {}
    with suppress(struct.error):  # a TIFF that is cut short is its decoder's to refuse
        version, start = struct.unpack_from(f"{order}HI", tiff, 2)
        (count,) = struct.unpack_from(f"{order}H", tiff, start) if version == 42 else (0,)
        for at in range(start + 2, start + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", tiff, at)
            (tags[tag],) = struct.unpack_from(order + ("H" if kind == 3 else "I"), tiff, at + 8)
    is_thumbnail = _SUB_PICTURES in tags and (tags.get(_SUBFILE) == 1 or _WIDTH not in tags)
    return is_thumbnail or _DNG in tags or tags.get(_COLOURS) in _SENSOR_COLOURS


def with_end_marker(jpeg: bytes) -> bytes:
    """Some phones put their own data in its place, and decoders then refuse the whole picture."""
    at = 2
    while at < len(jpeg) and jpeg[at : at + 2] != b"\xff\xda":  # past any thumbnail, to the scan
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4]) if jpeg[at] == 0xFF else len(jpeg)
    end = NOT_IN_A_SCAN.search(jpeg, at)
    return jpeg[: end.start() if end else None] + b"\xff\xd9"


def damaged(kind: str) -> BoggleError:
    cause = say("This {kind} file is damaged or cut short.", kind=kind)
    return BoggleError("damaged-picture", cause, say("Copy it again, or take another photo."))


def too_many_pixels(limit: int) -> LimitError:
    cause = say("The picture is past the limit of {limit} megapixels.", limit=limit // 10**6)
    return LimitError(cause, say("Save a smaller copy of it."))
