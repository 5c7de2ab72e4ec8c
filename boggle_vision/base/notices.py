"""Something that a person should know, as a code with fields. It is worded where it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from string import Formatter
from typing import Any, TypeAlias

from .errors import BoggleError
from .sentences import HINTS, REMEDIES, SENTENCES
from .text import counted, inner_possessive, join_names, possessive

Field: TypeAlias = int | str | tuple[str, ...]


@dataclass(frozen=True)
class Notice:
    code: str
    fields: dict[str, Field] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        try:
            str(self)
        except (KeyError, TypeError, AttributeError) as error:  # as in a damaged record
            raise ValueError(f"no sentence fits the notice {self.code}") from error

    @property
    def sentence(self) -> str:
        return _Wording().vformat(SENTENCES[self.code], (), self.fields)

    @property
    def hint(self) -> str:
        """What only a terminal adds."""
        return HINTS.get(self.code, "")

    def __str__(self) -> str:
        return f"{self.sentence} {REMEDIES.get(self.code, '')}".strip()


class NoticeError(BoggleError):
    """An error that a round may keep, to show later."""

    def __init__(self, why: Notice, code: str | None = None) -> None:
        super().__init__(code or why.code, why.sentence, REMEDIES[why.code], hint=why.hint)
        self.notice = why


def notice(code: str, /, **fields: int | str | Iterable[str]) -> Notice:
    return Notice(code, {k: v if isinstance(v, int | str) else tuple(v) for k, v in fields.items()})


def worded(notices: Iterable[Notice]) -> tuple[str, ...]:
    return tuple(map(str, notices))


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            parts = [self.format_field(one, format_spec) for one in value]
            return join_names(parts) if parts else ""
        if format_spec == "'s":
            return possessive(value)
        if format_spec == "inner 's":
            return inner_possessive(value)
        if format_spec == "quoted":
            return f"“{value}”"
        return counted(value, format_spec) if format_spec else str(value)
