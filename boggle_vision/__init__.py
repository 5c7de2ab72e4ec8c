"""A referee for Boggle. What this module exports is the whole public API."""

import importlib
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from .api.public import *  # noqa: F403
else:  # it is imported when it is first wanted, so that no command waits for all of it

    def __getattr__(name):
        public = importlib.import_module(".api.public", __name__)
        if name not in (*public.__all__, "__all__"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(public, name))

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")})
