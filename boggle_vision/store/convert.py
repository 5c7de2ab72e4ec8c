"""Records to JSON and back. Whatever is read is checked against the record's types and bounds."""

from typing import TYPE_CHECKING, Any, TypeVar

from ..base.errors import BoggleError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

Value = TypeVar("Value")
_adapters: dict[type, "TypeAdapter[Any]"] = {}


class BadRecordError(Exception):
    """The JSON is not that kind of record. The text is left out, since it may hold a key."""


def to_json(value: object) -> str:
    return _adapter(type(value)).dump_json(value, exclude_defaults=True).decode()


def from_json(kind: type[Value], text: str | bytes | None) -> Value:
    try:
        value: Value = _adapter(kind).validate_json(text or "")
    except (ValueError, BoggleError):
        raise BadRecordError(kind) from None
    return value


def _adapter(kind: type) -> "TypeAdapter[Any]":
    if kind not in _adapters:
        from pydantic import TypeAdapter  # here, so that --help does not wait for it

        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]
