"""Requests that no transport takes, and what is wrong with them in plain words."""

import re
import sys
from collections.abc import Mapping
from typing import Any

from ..base import limits
from ..base.errors import BoggleError
from ..base.wording import say

_BODY_LIMITS = (
    (r"/api/backup", sys.maxsize),  # the host's alone, and as large as its photos make it
    (r"/api/family/dictionary", limits.DICTIONARY_BYTES),
    (r"/api/.*\b(tray|table|pages|snapshots)", limits.UPLOAD_BYTES),
    (r".*", limits.REQUEST_BYTES),
)
_FIELDS = {
    "rounds": "number of rounds",
    "target": "total to race to",
    "min_length": "shortest word",
    "seconds": "timer, in seconds,",
    "size": "size of the tray",
    "body": "request",
    "face": "die's face",
    "missing": "list of missing words",
    "letters": "board",
    "old": "name",
    "new": "name",
}
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that can be set",
    "unexpected_keyword_argument": "is not something that can be set",
    "greater_than_equal": "must be {ge:,.0f} or more",
    "less_than_equal": "must be {le:,.0f} or less",
    "string_too_short": "is too short",
    "string_too_long": "is too long",
    "too_long": "has more than {max_length:,} items",
    "literal_error": "must be {expected}",
    "json_invalid": "is not JSON",
}


def largest_body(path: str) -> int:
    return next(limit for pattern, limit in _BODY_LIMITS if re.fullmatch(pattern, path, re.S))


def too_large(limit: int) -> BoggleError:
    cause = say("This is past the limit of {limit} MB.", limit=limit // limits.MB)
    return BoggleError("too-large", cause, say("Send something smaller."))


def bad_request(fault: Mapping[str, Any]) -> BoggleError:
    """`fault` is one of pydantic's."""
    names = [part for part in fault["loc"] if isinstance(part, str)] or ["body"]
    name = _FIELDS.get(names[-1]) or names[-1][:40].replace("_", " ")
    usual = "must be a whole number" if fault["type"].startswith("int_") else "cannot be used"
    wrong = _FAULTS.get(fault["type"], usual).format(**fault.get("ctx", {}))
    cause = say("The {name} {wrong}.", name=name, wrong=wrong)
    return BoggleError("bad-request", cause, say("Change it, and try again."))
