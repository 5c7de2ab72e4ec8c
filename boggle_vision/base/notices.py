"""Something that a person should know, as a code with fields. It is worded where it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import index
from typing import TypeAlias, cast

from .errors import BoggleError
from .sentences import HINTS, REMEDIES, SENTENCES
from .wording import say, say_counted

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
        sentence, fields = SENTENCES[self.code], dict(self.fields)
        if isinstance(sentence, str):
            return say(sentence, **fields)
        return say_counted(*sentence, count=index(cast(int, fields.pop("count"))), **fields)

    @property
    def remedy(self) -> str:
        return say(REMEDIES[self.code]) if self.code in REMEDIES else ""

    @property
    def hint(self) -> str:
        """What only a terminal adds."""
        return HINTS.get(self.code, "")

    def __str__(self) -> str:
        return f"{self.sentence} {self.remedy}".strip()


class NoticeError(BoggleError):
    """An error that a round may keep, to show later."""

    def __init__(self, why: Notice, code: str | None = None) -> None:
        super().__init__(code or why.code, why.sentence, why.remedy, hint=why.hint)
        self.notice = why


def notice(code: str, /, **fields: int | str | Iterable[str]) -> Notice:
    return Notice(code, {k: v if isinstance(v, int | str) else tuple(v) for k, v in fields.items()})


def worded(notices: Iterable[Notice]) -> tuple[str, ...]:
    return tuple(map(str, notices))
