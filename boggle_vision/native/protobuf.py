"""Just enough of the protocol buffers' wire format to edit an ONNX file.

The `onnx` package would add 20 MB to an install, and take longer to import than the edits take.
"""

from collections import defaultdict
from typing import Any, TypeAlias

# Each field's values, by its number: integers, or else bytes, which may hold a message.
Message: TypeAlias = dict[int, list[Any]]

_INTEGER, _BYTES = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


class _Fixed(bytes):
    """A float, or the like, which is only passed on."""


def parsed(data: bytes | memoryview) -> Message:
    message: Message = defaultdict(list)
    view, at = memoryview(data), 0
    while at < len(view):
        key, at = _integer_at(view, at)
        field, kind = message[key >> 3], key & 7
        if kind in _FIXED_SIZES:
            field.append(_Fixed(view[at : (at := at + _FIXED_SIZES[kind])]))
        else:
            value, at = _integer_at(view, at)
            field.append(value if kind == _INTEGER else view[at : (at := at + value)])
    if at > len(view):
        raise ValueError("The message is cut short.")
    return message


def written(message: Message) -> bytes:
    parts: list[bytes] = []
    for number, values in message.items():
        for value in values:
            if isinstance(value, int):
                parts += _integer(number << 3 | _INTEGER), _integer(value)
            elif isinstance(value, _Fixed):
                parts += _integer(number << 3 | (1 if len(value) == 8 else 5)), value
            else:
                parts += _integer(number << 3 | _BYTES), _integer(len(value)), value
    return b"".join(parts)


def _integer_at(view: memoryview, at: int) -> tuple[int, int]:
    """Also where the next thing starts."""
    value = shift = 0
    while (byte := view[at]) > 127:
        value, shift, at = value | (byte & 127) << shift, shift + 7, at + 1
    return value | byte << shift, at + 1


def _integer(value: int) -> bytes:
    digits = []
    while value > 127:
        digits.append(value & 127 | 128)
        value >>= 7
    return bytes([*digits, value])
