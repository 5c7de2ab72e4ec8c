"""What lets a phone into a game. Links are secret, so they are in no record or backup."""

import hashlib
from dataclasses import dataclass, field

from .fields import new_key

JOINING = ""  # stands for a seat's id in the link that has no seat yet


@dataclass(frozen=True, kw_only=True)
class Link:
    """A seat has two keys, since anyone at the table can tap a name, but the host shows a code."""

    code: str = field(default_factory=new_key, repr=False)
    code_used: bool = False
    name_key: str | None = field(default=None, repr=False)  # for the phone that took it by name
    phone: str | None = field(default=None, repr=False)  # that phone's own secret, for a retry
    is_hosts: bool = False

    @property
    def name_holder(self) -> str:
        """Stands for the phone that took it by name, in any seat, and keeps its secret."""
        return hashlib.sha256((self.phone or "").encode()).hexdigest()[:16]

    @property
    def has_phone(self) -> bool:
        return self.code_used or self.name_key is not None

    @property
    def is_free(self) -> bool:
        return not (self.has_phone or self.is_hosts)
