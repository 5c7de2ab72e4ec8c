"""Tell a picture's format from its first bytes, since file names lie. Imports nothing heavy."""

import re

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
NAMES = ", ".join(_SIGNATURES)


def picture_form(data: bytes) -> str | None:
    start = data[:64]
    return next((form for form, mark in _SIGNATURES.items() if re.match(mark, start, re.S)), None)
