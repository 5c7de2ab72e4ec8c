"""The sheets that are cut out and wait their turn. Any that are forgotten are cut out again."""

from collections.abc import Sequence

from ..base.errors import BoggleError
from ..base.notices import notice
from ..base.wording import say
from ..readings.pictures import PictureReader, SheetToRead
from ..records.evidence import Evidence, Progress
from ..store.database import Store

PHOTOS_IN_MIND = 4


class UnreadSheets:
    def __init__(self, store: Store, reader: PictureReader) -> None:
        self._store, self._reader = store, reader
        self._by_copy: dict[str, Sequence[SheetToRead]] = {}

    def keep(self, copy: str, sheets: Sequence[SheetToRead], evidence: Evidence) -> None:
        self._by_copy = self._by_copy | {copy: sheets}
        self.keep_only(evidence)

    def keep_only(self, evidence: Evidence) -> None:
        """Those that this round will want soonest, since they hold pixels."""
        wanted = [one.copy for one in evidence.in_progress.values()][:PHOTOS_IN_MIND]
        self._by_copy = {copy: kept for copy, kept in self._by_copy.items() if copy in wanted}

    def next_of(self, game_id: str, progress: Progress) -> SheetToRead:
        if (sheets := self._by_copy.get(progress.copy)) is None:
            sheets = self._cut_out_again(game_id, progress.copy)
            self._by_copy = self._by_copy | {progress.copy: sheets}
        if len(sheets) != progress.sheets:  # another version, or another device, began it
            cause = say("The reading of this photo could not be finished.")
            raise BoggleError("cannot-read", cause, str(notice("send-again")))
        return sheets[progress.done]

    def _cut_out_again(self, game_id: str, copy: str) -> Sequence[SheetToRead]:
        with self._store.reading() as stored:
            jpeg = stored.photos.read(game_id, copy)
        return next(self._reader.read_table(jpeg)).sheets
