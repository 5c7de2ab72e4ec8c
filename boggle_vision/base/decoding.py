"""Turn a text file's bytes into text, or say that it is not one."""

import re

from . import limits
from .errors import BoggleError
from .files import FilePath, read_file
from .wording import say

# Any more, and a short list is taken for Chinese. UTF-16 and UTF-32 are told by their mark.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_PLAIN = re.compile(
    r"[\x00-\x08\x0e-\x19]|\A\{\\rtf"  # a document
    r"|[a-z][\u017d\u0160\u0178\u00d5]"  # an old Mac's accents
)
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]{0,20}m")  # in text that was copied from a terminal


def decode(data: bytes) -> str:
    text = data.decode() if data.isascii() else _in_its_encoding(data)
    if text is None or _NOT_PLAIN.search(text, endpos=limits.LIST_BYTES):
        cause = say(
            "This is not plain text in UTF-8, Windows-1252, or UTF-16 with a byte order mark."
        )
        raise BoggleError("not-text", cause, say("Save it as plain text (.txt) or CSV, in UTF-8."))
    return _COLOUR_CODES.sub("", text)


def _in_its_encoding(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # here, since most lists need none

    # A list is not prose, so the library is given no sample by which to find it a mess.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    return None if match is None else str(match)


def read_text(path: FilePath, limit: int = limits.LIST_BYTES) -> str:
    return decode(read_file(path, limit))
