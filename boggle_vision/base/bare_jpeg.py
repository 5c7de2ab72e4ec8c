"""A JPEG without its location and other metadata, which decodes to the very same pixels."""

import struct

from .picture_formats import NOT_IN_A_SCAN

_START, _SCAN, _END = b"\xff\xd8", b"\xff\xda", b"\xff\xd9"
_EXIF, _ORIENTATION = b"Exif\0\0", 274
_COMMENT, _APPLICATIONS = 0xFE, range(0xE0, 0xF0)
_ABOUT_COLOURS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")


def bare_jpeg(data: bytes) -> bytes | None:
    """None for any other format, and for a JPEG that decoders might not agree on."""
    try:
        return _bare(data) if data.startswith(_START) else None
    except struct.error:
        return None


def _bare(jpeg: bytes) -> bytes | None:
    kept, at, orientations, has_xmp_orientation = [_START], 2, [], False
    while not jpeg.startswith(_SCAN, at):
        mark, kind, length = struct.unpack_from(">BBH", jpeg, at)
        if mark != 0xFF or kind == 0xFF or length < 2:
            return None
        segment, at = jpeg[at : at + 2 + length], at + 2 + length
        if kind != _COMMENT and (
            kind not in _APPLICATIONS or segment.startswith(_ABOUT_COLOURS, 4)
        ):
            kept.append(segment)
        elif segment.startswith(_EXIF, 4):
            orientations += (found := _orientations(segment[4 + len(_EXIF) :]))
            kept += map(_exif_with, found)
        has_xmp_orientation |= b"tiff:Orientation" in segment
    end = NOT_IN_A_SCAN.search(jpeg, at)  # what follows it may be a film, with a location
    if not end or end[0] != _END or len(orientations) > 1:
        return None
    if has_xmp_orientation and not orientations:
        return None
    return b"".join([*kept, memoryview(jpeg)[at : end.end()]])


def _orientations(tiff: bytes) -> list[int]:
    order = "<" if tiff.startswith(b"II") else ">"
    (start,) = struct.unpack_from(f"{order}I", tiff, 4)
    (count,) = struct.unpack_from(f"{order}H", tiff, start)
    entries = (struct.unpack_from(f"{order}HHII", tiff, start + 2 + 12 * n) for n in range(count))
    # A short value fills the first half of its field.
    return [
        value >> 16 if (order, kind) == (">", 3) else value & 0xFFFF
        for tag, kind, _, value in entries
        if tag == _ORIENTATION
    ]


def _exif_with(orientation: int) -> bytes:
    tiff = struct.pack(">2sHIHHHIH6x", b"MM", 42, 8, 1, _ORIENTATION, 3, 1, orientation)
    return struct.pack(">HH", 0xFFE1, 2 + len(_EXIF + tiff)) + _EXIF + tiff
