"""What `ui/js/workers/referee.js` calls."""

import json
import time
from typing import Any

from ..base.errors import BoggleError, NoLanguageError
from ..base.text import printable
from ..base.wording import say, speaking
from ..referee.referee import Referee
from .api import respond
from .reader import BrowserReader, NotFetchedError, require
from .storage import open_store


class Worker:
    def __init__(self) -> None:
        self.reader = BrowserReader()
        self._referee: Referee | None = None

    def answer(self, request: str, language: str, text: str, upload: Any, download: Any) -> str:
        """JSON with the `reply`, an `error`, or the part of the app that it `needs` first."""
        with speaking(language):
            return self._answer(request, text, upload, download)

    def _answer(self, request: str, text: str, upload: Any, download: Any) -> str:
        try:
            reply = self._reply(request, text, upload, download)
        except NotFetchedError as missing:
            return json.dumps({"needs": missing.part})
        except BoggleError as error:
            return _refusal(error)
        except MemoryError:
            cause = say("This phone has too little memory for that.")
            remedy = say("Use a smaller file, or a computer.")
            return _refusal(BoggleError("too-large", cause, remedy))
        return f'{{"reply":{reply.decode()}}}'

    def _reply(self, request: str, text: str, upload: Any, download: Any) -> bytes:
        self._referee = self._referee or Referee(open_store(), time.time, self.reader)
        try:
            return respond(self._referee, request, text, upload, download)
        except NoLanguageError as error:
            require(f"words-{error.language}")
            raise


def _refusal(error: BoggleError) -> str:
    return json.dumps({"error": {"code": error.code, "message": printable(str(error))}})
