"""Say in plain words what a validator found wrong with a request."""

from collections.abc import Mapping
from typing import Any

from ..errors import BoggleError

_FIELDS = {
    "rounds": "number of rounds",
    "target": "total to race to",
    "min_length": "shortest word",
    "seconds": "timer, in seconds,",
    "size": "size of the tray",
    "body": "request",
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


def bad_request(fault: Mapping[str, Any]) -> BoggleError:
    """`fault` is one of pydantic's."""
    names = [part for part in fault["loc"] if isinstance(part, str)] or ["body"]
    name = _FIELDS.get(names[-1]) or names[-1][:40].replace("_", " ")
    usual = "must be a whole number" if fault["type"].startswith("int_") else "cannot be used"
    wrong = _FAULTS.get(fault["type"], usual).format(**fault.get("ctx", {}))
    return BoggleError("bad-request", f"The {name} {wrong}.", "Change it, and try again.")
