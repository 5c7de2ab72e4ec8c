"""Turn a text file's bytes into text, or say that it is not one."""

import re

from . import limits
from .errors import BoggleError
from .files import FilePath, read_file

# Likeliest first. The library's own ranking takes a short list for Big5, or a chat for cp1252.
_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "utf_16_le", "utf_16_be"]
_NOT_PLAIN = re.compile(
    r"[\x00-\x08\x0e-\x19]|\A\{\\rtf"  # a document
    r"|[a-z][\u017d\u0160\u0178\u00d5]"  # an old Mac's accents
)
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]{0,20}m")  # in text that was copied from a terminal


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, since reading a tray needs none

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    for match in sorted(matches, key=lambda match: _ENCODINGS.index(match.encoding)):
        text = str(match)
        # Almost any bytes, taken in pairs, make Chinese.
        is_paired_up = match.encoding.startswith("utf_16_") and text >= "\u0800"
        if not (is_paired_up or _NOT_PLAIN.search(text, endpos=limits.LIST_BYTES)):
            return _COLOUR_CODES.sub("", text)
    cause = "This is not plain text in UTF-8, UTF-16 or Windows-1252."
    raise BoggleError("not-text", cause, "Save it as plain text (.txt) or CSV, in UTF-8.")


def read_text(path: FilePath, limit: int = limits.LIST_BYTES) -> str:
    return decode(read_file(path, limit))
