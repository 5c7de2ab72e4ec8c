"""The bounds on records' fields.

They are plain metadata, which pydantic enforces wherever a record is read from JSON. A round that
is never saved therefore does not pay for importing it.
"""

import secrets
from typing import Any, ClassVar

from ..base import limits

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
ID = {"pattern": ID_PATTERN}
WORD = {"min_length": 1, "max_length": 4 * limits.WORD_LETTERS}
LENGTH = {"ge": 1, "le": limits.WORD_LETTERS}
SECONDS = {"ge": 1, "le": limits.TIMER_SECONDS}
MOMENT = {"ge": 0, "le": 3e10}  # seconds since 1970
OUTLINE = {"min_length": 4, "max_length": 4}
COUNT = {"ge": 0, "le": 2**53}


class Record:
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "allow_inf_nan": False,
        "str_max_length": limits.REQUEST_BYTES,  # measuring a text also refuses broken Unicode
    }


def new_id() -> str:
    return secrets.token_hex(4)


def new_key() -> str:
    return secrets.token_urlsafe(18)
