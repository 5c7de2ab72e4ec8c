"""Requests that no transport takes, and what is wrong with them in plain words."""

import re
import sys
from collections.abc import Mapping
from typing import Any

from ..base import limits
from ..base.errors import BoggleError
from ..base.wording import say, unsaid

_BODY_LIMITS = (
    (r"/api/backup", sys.maxsize),  # the host's alone, and as large as its photos make it
    (r"/api/family/dictionary", limits.DICTIONARY_BYTES),
    (r"/api/.*\b(tray|table|pages|snapshots)", limits.UPLOAD_BYTES),
    (r".*", limits.REQUEST_BYTES),
)
_FIELDS = {
    "rounds": unsaid("The number of rounds"),
    "target": unsaid("The total to race to"),
    "min_length": unsaid("The shortest word"),
    "seconds": unsaid("The timer, in seconds,"),
    "size": unsaid("The size of the tray"),
    "body": unsaid("The request"),
    "face": unsaid("The die's face"),
    "missing": unsaid("The list of missing words"),
    "letters": unsaid("The board"),
    **dict.fromkeys(("name", "old", "new"), unsaid("The name")),
    **dict.fromkeys(("words", "word"), unsaid("The word")),
    "text": unsaid("The text"),
}
_UNKNOWN = unsaid("{field} is not something that can be set.")
_FAULTS = {
    "missing": unsaid("{field} is missing."),
    "extra_forbidden": _UNKNOWN,
    "unexpected_keyword_argument": _UNKNOWN,
    "greater_than_equal": unsaid("{field} must be {limit} or more."),
    "less_than_equal": unsaid("{field} must be {limit} or less."),
    "string_too_short": unsaid("{field} is too short."),
    "string_too_long": unsaid("{field} is too long."),
    "too_long": unsaid("{field} has more than {limit} items."),
    "literal_error": unsaid("{field} must be one of these: {limit}."),
    "json_invalid": unsaid("{field} is not JSON."),
}
_NOT_WHOLE, _UNUSABLE = unsaid("{field} must be a whole number."), unsaid("{field} cannot be used.")


def largest_body(path: str) -> int:
    return next(limit for pattern, limit in _BODY_LIMITS if re.fullmatch(pattern, path, re.S))


def too_large(limit: int) -> BoggleError:
    cause = say("This is past the limit of {limit} MB.", limit=limit // limits.MB)
    return BoggleError("too-large", cause, say("Send something smaller."))


def bad_request(fault: Mapping[str, Any]) -> BoggleError:
    """`fault` is one of pydantic's."""
    names = [part for part in fault["loc"] if isinstance(part, str)] or ["body"]
    name, context = names[-1], fault.get("ctx", {})
    # Only a program can get any other field wrong.
    field = say(_FIELDS[name]) if name in _FIELDS else f"The {name[:40].replace('_', ' ')}"
    bounds = (int(context[one]) for one in ("ge", "le", "max_length") if one in context)
    limit = next(bounds, context.get("expected", "").replace(" or ", ", "))
    usual = _NOT_WHOLE if fault["type"].startswith("int_") else _UNUSABLE
    cause = say(_FAULTS.get(fault["type"], usual), field=field, limit=limit)
    return BoggleError("bad-request", cause, say("Change it, and try again."))
